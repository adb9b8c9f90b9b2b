// expect: failed underflow
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for q in queens {
        if q.row == row || q.col == col || row - q.row == col - q.col { // <- here
            return false;
        }
    }
    true
}
