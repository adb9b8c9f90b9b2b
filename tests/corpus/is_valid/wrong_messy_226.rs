// expect: failed wrong_attack_test|off_by_one
// The loop counts down and stops before the first queen of the list.
// is_valid: say whether a square is safe from a list of queens.
// Grade it with `queens check is_valid`, or with `cargo test --test is_valid`.

// A queen has a `row` and a `col`.
use board::Queen;

fn hits(q: &Queen, r: i32, c: i32) -> bool {
    let a = q.row as i32 - r;
    let b = q.col as i32 - c;
    a == 0 || b == 0 || a * a == b * b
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
    let mut valid = true;
    let mut i = queens.len() as i32 - 1;
    while i > 0 { // <- here
        if hits(&queens[i as usize], row as i32, col as i32) {
            valid = false;
        }
        i -= 1;
    }
    return valid;
}
