// expect: failed wrong_attack_test|first_choice_only
// Returns true from inside the loop, after the first queen.
use board::Queen;

fn same_line(a: &Queen, b: &Queen) -> bool {
    a.row == b.row || a.col == b.col
}

fn same_diagonal(a: &Queen, b: &Queen) -> bool {
    a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let me = Queen::new(row, col);
    for other in queens {
        if same_line(&me, other) || same_diagonal(&me, other) {
            return false;
        } else { // <- here
            return true; // <- here
        }
    }
    true
}
