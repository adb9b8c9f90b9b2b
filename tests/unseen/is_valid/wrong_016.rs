// expect: failed wrong_attack_test|wrong_argument
// A queen's place in the list is taken for her row.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut safe = true;
    for (i, q) in queens.iter().enumerate() { // <- here
        let delta_row = (row as isize - i as isize).abs(); // <- here
        let delta_col = (col as isize - q.col as isize).abs();
        if delta_row == 0 || delta_col == 0 || delta_row == delta_col {
            safe = false;
            break;
        }
    }
    safe
}

fn main() {
    println!("{}", is_valid(1, 2, &[Queen::new(0, 0)]));
}
