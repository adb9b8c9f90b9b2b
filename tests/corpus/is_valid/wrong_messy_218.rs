// expect: failed wrong_attack_test
// Compares a queen's row with the column, and sees diagonals only one step away.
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
pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut rowOk = true;
    let mut colOk = true;
    let mut diagOk = true;
    for i in 0..queens.len() {
        let qr = queens[i].row;
        let qc = queens[i].col;
        if qr == row {
            rowOk = false;
        }
        if qr == col { // <- here
            colOk = false;
        }
        if (qr + 1 == row || row + 1 == qr) && (qc + 1 == col || col + 1 == qc) { // <- here
            diagOk = false;
        }
    }
    rowOk && colOk && diagOk
}
