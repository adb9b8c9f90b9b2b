// is_valid: say whether a square is safe from a list of queens.
// Grade it with `queens check is_valid`, or with `cargo test --test is_valid`.

// A queen has a `row` and a `col`.
use board::Queen;

/// Returns whether a queen on (`row`, `col`) would be safe from all of `queens`.
///
/// The square can be any square, and the list any list, in any order.
/// A queen on (2, 3) attacks (2, 0), (5, 3), (0, 1) and (4, 1), but not (0, 2).
///
/// ```text
/// is_valid(row, col, queens):
///     for each queen:
///         if she shares the row, the column or a diagonal:
///             return false
///     return true
/// ```
#[allow(unused_variables, clippy::ptr_arg)] // Delete this line once you have started.
pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    todo!()
}
