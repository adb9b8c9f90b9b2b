// expect: failed hard_coded
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for q in queens {
        if q.row == row
            || q.col == col
            || (1..8).any(|d| q.row.abs_diff(row) == d && q.col.abs_diff(col) == d) // <- here
        {
            return false;
        }
    }
    true
}
