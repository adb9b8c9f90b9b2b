// expect: failed wrong_argument
// The search always starts at row 0, whatever the list already holds.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn helper(n: usize, row: usize, res: &mut Vec<Queen>) -> bool {
    if res.len() == n {
        return true;
    }
    let mut col = 0;
    loop {
        if col == n {
            break;
        }
        if is_valid(row, col, res) {
            res.push(Queen::new(row, col));
            if helper(n, row + 1, res) {
                return true;
            }
            res.pop();
        }
        col += 1;
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let start = 0; // <- here
    return helper(size, start, queens); // <- here
}
