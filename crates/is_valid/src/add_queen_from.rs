use crate::is_valid;
use board::Queen;

/// Appends to `solutions` every solution that extends `queens`, trying only columns `col` and up in
/// the first new row. Leaves `queens` as it found it, and returns whether this call found any.
///
/// `queens` fills the rows before `row`, one each, and none attacks another. It may be full
/// already: then `row == size` and `col == 0`. Use recursion, and back up by returning.
///
/// ```text
/// add_queen_from(row, col):
///     if every row has a queen:
///         append a copy of the list to solutions
///         return true
///     found = false
///     for each column from col on:
///         if (row, column) is valid:
///             push a queen there
///             if add_queen_from(row + 1, 0):
///                 found = true
///             pop that queen
///     return found
/// ```
pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if row == size {
        solutions.push(queens.clone());
        return true;
    }
    let mut found = false;
    for column in col..size {
        if is_valid(row, column, queens) {
            queens.push(Queen::new(row, column));
            if add_queen_from(size, row + 1, 0, queens, solutions) {
                found = true;
            }
            queens.pop();
        }
    }
    found
}
