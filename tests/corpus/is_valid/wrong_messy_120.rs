// expect: failed wrong_attack_test
// Whole-number division makes slopes between one and two look like diagonals.

// A queen has a `row` and a `col`.
use board::Queen;

fn slope(x1: i32, y1: i32, x2: i32, y2: i32) -> i32 {
    (y2 - y1) / (x2 - x1) // <- here
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut i = 0;
    while i < queens.len() {
        let other = &queens[i];
        if other.row == row || other.col == col {
            return false;
        }
        let m = slope(col as i32, row as i32, other.col as i32, other.row as i32); // <- here
        if m == 1 || m == -1 { // <- here
            return false;
        }
        i += 1;
    }
    true
}
