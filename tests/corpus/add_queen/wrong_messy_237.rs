// expect: failed wrong_undo|wrong_argument|off_by_one
// A dead end clears the whole list, and the check looks at the row after the one being filled.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn reset(board: &mut Vec<Queen>) {
    board.clear(); // <- here
}

fn recurse(n: usize, row: usize, board: &mut Vec<Queen>) -> bool {
    if row == n {
        return true;
    }
    let next = row + 1;
    for i in 0..n {
        if is_valid(next, i, board) { // <- here
            board.push(Queen::new(row, i));
            if recurse(n, next, board) {
                return true;
            }
            reset(board); // <- here
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    recurse(size, queens.len(), queens)
}
