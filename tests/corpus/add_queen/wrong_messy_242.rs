// expect: failed result_dropped|first_choice_only|missing_undo
// Says true once any queen fits, without looking at the call's result or popping.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn insert_queen(r: usize, c: usize, qs: &mut Vec<Queen>) -> bool {
    let fits = is_valid(r, c, qs);
    if fits {
        qs.push(Queen::new(r, c));
        println!("queen at {},{}", r, c);
    }
    fits
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let r = queens.len();
    if r == size {
        return true;
    }
    for c in 0..size {
        if insert_queen(r, c, queens) {
            add_queen(size, queens); // <- here
            return true; // <- here
        } // <- here
    }
    false
}
