// expect: failed wrong_argument
// The search always starts at row 0, whatever the list already holds.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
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
    let start = 0; // <- here
    return helper(size, start, queens); // <- here
}
