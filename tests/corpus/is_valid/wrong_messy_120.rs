// expect: failed wrong_attack_test
// Whole-number division makes slopes between one and two look like diagonals.
// is_valid: say whether a square is safe from a list of queens.
// Grade it with `queens check is_valid`, or with `cargo test --test is_valid`.

// A queen has a `row` and a `col`.
use board::Queen;

fn slope(x1: i32, y1: i32, x2: i32, y2: i32) -> i32 {
    (y2 - y1) / (x2 - x1) // <- here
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
    let mut i = 0;
    while i < queens.len() {
        let other = &queens[i];
        if other.row == row || other.col == col {
            return false;
        }
        let m = slope(col as i32, row as i32, other.col as i32, other.row as i32); // <- here
        if m == 1 || m == -1 { // <- here
            return false;
        }
        i += 1;
    }
    true
}
