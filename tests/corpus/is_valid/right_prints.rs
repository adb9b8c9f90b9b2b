// expect: passed
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    dbg!(row, col, queens);
    for q in queens {
        if q.row == row || q.col == col || q.row.abs_diff(row) == q.col.abs_diff(col) {
            return false;
        }
    }
    true
}
