// expect: passed
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for q in queens {
        if q.row == row
            || q.col == col
            || (q.row as i32 - row as i32).abs() == (q.col as i32 - col as i32).abs()
        {
            return false;
        }
    }
    true
}
