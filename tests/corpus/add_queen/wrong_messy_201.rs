// expect: failed wrong_undo|missing_undo|off_by_one
// The list is cut back to one queen too many, so nothing is taken back.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn rollback(v: &mut Vec<Queen>, row: usize) {
    while v.len() > row + 1 { // <- here
        v.pop();
    }
}

fn solve_from(n: usize, row: usize, v: &mut Vec<Queen>) -> bool {
    if row == n {
        return true;
    }
    for col in 0..n {
        if is_valid(row, col, v) {
            v.push(Queen::new(row, col));
            if solve_from(n, row + 1, v) {
                return true;
            }
            rollback(v, row); // <- here
        }
    }
    return false;
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    solve_from(size, queens.len(), queens)
}
