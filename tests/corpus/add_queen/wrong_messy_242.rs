// expect: failed result_dropped|first_choice_only|missing_undo
// Says true once any queen fits, without looking at the call's result or popping.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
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

/// Extends `queens`, row by row, to any one solution and returns true. If there is none, leaves
/// `queens` as it found it and returns false.
///
/// `queens` fills the first rows, one each, and none attacks another. It may be empty, or full
/// already. Use recursion, and back up by returning.
///
/// ```text
/// add_queen(queens):
///     if every row has a queen:
///         return true
///     row = the first empty row
///     for each col:
///         if (row, col) is valid:
///             push a queen there
///             if add_queen(queens):
///                 return true
///             pop that queen
///     return false
/// ```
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
