// expect: failed off_by_one
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for i in 0..=queens.len() { // <- here
        let q = queens[i];
        if q.row == row || q.col == col || q.row.abs_diff(row) == q.col.abs_diff(col) {
            return false;
        }
    }
    true
}
