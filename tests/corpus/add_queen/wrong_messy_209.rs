// expect: failed result_dropped|wrong_undo|wrong_argument
// The solved flag is passed by value, and the check takes the column first.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn helper(n: usize, qs: &mut Vec<Queen>, mut solved: bool) { // <- here
    if qs.len() == n {
        solved = true; // <- here
        return;
    }
    let y = qs.len();
    for x in 0..n {
        if is_valid(x, y, qs) { // <- here
            qs.push(Queen::new(y, x));
            helper(n, qs, solved); // <- here
            if solved { // <- here
                return;
            }
            qs.pop();
        }
    }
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
    let solved = false; // <- here
    helper(size, queens, solved); // <- here
    return solved; // <- here
}
