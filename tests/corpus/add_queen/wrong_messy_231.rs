// expect: failed wrong_argument
// Passes a smaller size to each call, as if it were the number of queens left.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let have = queens.len();
    if have >= size {
        return true;
    }
    let mut i = 0;
    while i < size {
        let can = is_valid(have, i, &queens[..]);
        if can {
            queens.push(Queen::new(have, i));
            let remaining = size - 1; // <- here
            if add_queen(remaining, queens) { // <- here
                return true;
            }
            queens.pop();
        }
        i = i + 1;
    }
    false
}
