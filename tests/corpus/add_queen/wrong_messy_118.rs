// expect: failed not_recursive|first_choice_only|missing_undo
// Takes the first free square of each row in a plain loop, and never goes back.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn first_free(n: usize, r: usize, queens: &Vec<Queen>) -> i32 {
    for c in 0..n {
        if is_valid(r, c, queens) {
            return c as i32; // <- here
        }
    }
    return -1;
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
    let mut r = queens.len();
    while r < size { // <- here
        let spot = first_free(size, r, queens); // <- here
        if spot == -1 {
            println!("stuck in row {}", r);
            return false; // <- here
        }
        queens.push(Queen::new(r, spot as usize)); // <- here
        r += 1; // <- here
    }
    true
}
