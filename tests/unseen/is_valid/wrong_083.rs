// expect: failed wrong_attack_test
// The slope is found by integer division, so squares near a diagonal count as on it.
use board::Queen;

fn slope(x1: i64, y1: i64, x2: i64, y2: i64) -> i64 {
    (y2 - y1) / (x2 - x1) // <- here
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for other in queens {
        if other.col == col {
            return false;
        }
        if other.row == row {
            return false;
        }
        let m = slope(col as i64, row as i64, other.col as i64, other.row as i64); // <- here
        if m == 1 || m == -1 { // <- here
            return false;
        }
    }
    true
}
