// expect: passed
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    match queens {
        [] => true,
        [q, rest @ ..] => {
            q.row != row
                && q.col != col
                && q.row.abs_diff(row) != q.col.abs_diff(col)
                && is_valid(row, col, rest)
        }
    }
}
