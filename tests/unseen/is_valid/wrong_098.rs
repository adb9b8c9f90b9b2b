// expect: failed wrong_attack_test|off_by_one
// The loop skips the first queen, and only one of the diagonals is tested.
use board::Queen;

fn hits(r1: i32, c1: i32, r2: i32, c2: i32) -> bool {
    if r1 == r2 {
        return true;
    }
    if c1 == c2 {
        return true;
    }
    r1 - r2 == c1 - c2 // <- here
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for k in 1..queens.len() { // <- here
        if hits(row as i32, col as i32, queens[k].row as i32, queens[k].col as i32) {
            return false;
        }
    }
    true
}

fn main() {
    println!("{}", is_valid(1, 2, &[Queen::new(0, 0)]));
}
