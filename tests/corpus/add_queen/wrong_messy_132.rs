// expect: failed wrong_argument|bad_base_case|result_dropped
// The new queen has row and column swapped, and running out of columns returns true.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn step(n: usize, r: usize, c: usize, qs: &mut Vec<Queen>) -> bool {
    if r == n || c == n { // <- here
        return true; // <- here
    }
    if is_valid(r, c, qs) {
        let x = c;
        let y = r;
        qs.push(Queen::new(x, y)); // <- here
        if step(n, r + 1, 0, qs) {
            return true;
        }
        qs.pop();
    }
    step(n, r, c + 1, qs)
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
    step(size, r, 0, queens)
}
