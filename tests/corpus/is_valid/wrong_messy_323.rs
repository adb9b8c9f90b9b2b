// expect: failed underflow|wrong_attack_test
// A diagonal is tested by unsigned subtraction, and the row is not tested at all.
use board::Queen;

fn same_column(a: &Queen, b: &Queen) -> bool {
    a.col == b.col
}

fn same_diagonal(a: &Queen, b: &Queen) -> bool {
    if a.row + a.col == b.row + b.col {
        return true;
    }
    a.row - a.col == b.row - b.col // <- here
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let me = Queen::new(row, col);
    for q in queens {
        if same_column(&me, q) || same_diagonal(&me, q) { // <- here
            return false;
        }
    }
    true
}
