// expect: passed
// Right: collects the taken lines in four lists and looks the square up.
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
    let mut rows = vec![];
    let mut cols = vec![];
    let mut sums = vec![];
    let mut diffs = vec![];
    for i in 0..queens.len() {
        let (a, b) = (queens[i].row as i128, queens[i].col as i128);
        rows.push(a);
        cols.push(b);
        sums.push(a + b);
        diffs.push(a - b);
    }
    let (r, c) = (row as i128, col as i128);
    let mut flag = 1;
    if rows.contains(&r) || cols.contains(&c) {
        flag = 0;
    }
    if sums.contains(&(r + c)) || diffs.contains(&(r - c)) {
        flag = 0;
    }
    flag == 1
}
