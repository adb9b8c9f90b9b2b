use board::Queen;
use is_valid::is_valid;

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
    if queens.len() == size {
        return true;
    }
    let row = queens.len();
    for col in 0..size {
        if is_valid(row, col, queens) {
            queens.push(Queen::new(row, col));
            if add_queen(size, queens) {
                return true;
            }
            queens.pop();
        }
    }
    false
}
