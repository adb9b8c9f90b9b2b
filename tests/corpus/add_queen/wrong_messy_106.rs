// expect: failed endless_loop
// The column goes up only when the square is refused, so a dead end is tried for ever.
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
