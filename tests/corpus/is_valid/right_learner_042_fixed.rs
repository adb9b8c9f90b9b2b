// expect: passed
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for q in queens {
        if q.row == row || q.col == col {
            return false;
        }
        if q.row + q.col == row + col {
            return false;
        }
        if row + q.col == q.row + col {
            return false;
        }
    }
    true
}
