// expect: failed wrong_argument
// Passes a smaller size to each call, as if it were the number of queens left.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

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
