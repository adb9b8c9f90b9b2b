// expect: failed wrong_attack_test
// Dodges underflow with |row - col|, so mirrored diagonals count as one.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for q in queens {
        if q.row == row || q.col == col {
            return false;
        }
        if q.row + q.col == row + col {
            return false;
        }
        if row.max(col) - col.min(row) == q.row.max(q.col) - q.col.min(q.row) { // <- here
            return false;
        }
    }
    true
}
