use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    queens
        .iter()
        .all(|q| q.row != row && q.col != col && q.row.abs_diff(row) != q.col.abs_diff(col))
}
