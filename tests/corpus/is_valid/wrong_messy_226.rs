// expect: failed wrong_attack_test|off_by_one
// The loop counts down and stops before the first queen of the list.

// A queen has a `row` and a `col`.
use board::Queen;

fn hits(q: &Queen, r: i32, c: i32) -> bool {
    let a = q.row as i32 - r;
    let b = q.col as i32 - c;
    a == 0 || b == 0 || a * a == b * b
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut valid = true;
    let mut i = queens.len() as i32 - 1;
    while i > 0 { // <- here
        if hits(&queens[i as usize], row as i32, col as i32) {
            valid = false;
        }
        i -= 1;
    }
    return valid;
}
