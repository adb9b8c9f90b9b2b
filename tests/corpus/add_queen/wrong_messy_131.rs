// expect: failed result_dropped
// The loop goes on after a success, and the flag is reset for each later column.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        println!("done!!");
        return true;
    }
    let currentRow = queens.len();
    let mut success = false;
    for c in 0..size { // <- here
        success = false; // <- here
        if is_valid(currentRow, c, queens) {
            queens.push(Queen::new(currentRow, c));
            success = add_queen(size, queens); // <- here
            if !success { // <- here
                queens.pop();
            } // <- here
        }
    }
    success // <- here
}
