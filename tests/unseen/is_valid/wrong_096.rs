// expect: failed wrong_attack_test
// The column helper compares her column with this row.
use board::Queen;

fn same_row(q: &Queen, row: usize) -> bool {
    q.row == row
}

fn same_col(q: &Queen, col: usize) -> bool {
    q.col == col
}

fn same_diag(q: &Queen, row: usize, col: usize) -> bool {
    (q.row as isize - row as isize).abs() == (q.col as isize - col as isize).abs()
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut conflicts = 0;
    for q in queens {
        if same_row(q, row) {
            conflicts += 1;
        }
        if same_col(q, row) { // <- here
            conflicts += 1;
        }
        if same_diag(q, row, col) {
            conflicts += 1;
        }
    }
    conflicts == 0
}
