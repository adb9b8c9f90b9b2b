// expect: failed wrong_attack_test|underflow|first_choice_only
// Decides on the first queen alone, and subtracts unsigned numbers.
// is_valid: say whether a square is safe from a list of queens.
// Grade it with `queens check is_valid`, or with `cargo test --test is_valid`.

// A queen has a `row` and a `col`.
use board::Queen;

fn sameLine(a: &Queen, r: usize, c: usize) -> bool {
    a.row == r || a.col == c
}

fn sameDiag(a: &Queen, r: usize, c: usize) -> bool {
    a.row + a.col == r + c || a.row - a.col == r - c // <- here
}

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
pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for q in queens.iter() {
        if sameLine(q, row, col) || sameDiag(q, row, col) {
            return false;
        } else { // <- here
            return true; // <- here
        }
    }
    true
}
