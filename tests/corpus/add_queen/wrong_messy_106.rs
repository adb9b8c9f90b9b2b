// expect: failed endless_loop
// The column goes up only when the square is refused, so a dead end is tried for ever.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let level = queens.len();
    if level >= size {
        return true;
    }
    let mut pos = 0;
    let mut solved = false;
    while pos < size && !solved { // <- here
        if is_valid(level, pos, queens) {
            queens.push(Queen::new(level, pos));
            solved = add_queen(size, queens);
            if !solved {
                queens.pop(); // <- here
            } // <- here
        } else { // <- here
            pos = pos + 1; // <- here
        }
    }
    return solved;
}
