// expect: failed wrong_attack_test
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for q in queens {
        if q.row == row || q.col == col || q.row.abs_diff(row) == q.col.abs_diff(col) {
            return false;
        } else {
            return true; // <- here
        }
    }
    true
}
