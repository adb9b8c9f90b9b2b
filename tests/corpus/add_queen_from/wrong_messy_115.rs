// expect: failed wrong_argument|off_by_one|hard_coded|result_dropped|wrong_result|state_survives
// Ignores the starting column, and answers true whenever the list of solutions is not empty.
// add_queen_from: collect every solution, from any point in the search.
// Grade it with `queens check add_queen_from`, or with `cargo test --test add_queen_from`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn backtrack(n: usize, r: usize, path: Vec<Queen>, result: &mut Vec<Vec<Queen>>) { // <- here
    if r == n {
        result.push(path);
        return;
    }
    for c in 0..n { // <- here
        if is_valid(r, c, &path) {
            let mut new_path = path.clone();
            new_path.push(Queen::new(r, c));
            backtrack(n, r + 1, new_path, result);
        }
    }
}

/// Appends to `solutions` every completion of `queens` whose queen in `row` stands in `col` or
/// higher, leaves `queens` as it found it, and returns whether this call found any.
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
    backtrack(size, row, queens.clone(), solutions); // <- here
    if solutions.len() != 0 { // <- here
        return true;
    } else {
        return false;
    }
}
