// expect: failed wrong_attack_test|underflow|first_choice_only
// Decides on the first queen alone, and subtracts unsigned numbers.

// A queen has a `row` and a `col`.
use board::Queen;

fn sameLine(a: &Queen, r: usize, c: usize) -> bool {
    a.row == r || a.col == c
}

fn sameDiag(a: &Queen, r: usize, c: usize) -> bool {
    a.row + a.col == r + c || a.row - a.col == r - c // <- here
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for q in queens.iter() {
        if sameLine(q, row, col) || sameDiag(q, row, col) {
            return false;
        } else { // <- here
            return true; // <- here
        }
    }
    true
}
