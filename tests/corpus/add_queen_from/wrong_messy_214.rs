// expect: failed wrong_argument
// Each deeper row starts just right of the queen above it.
// add_queen_from: collect every solution, from any point in the search.
// Grade it with `queens check add_queen_from`, or with `cargo test --test add_queen_from`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn record(qs: &Vec<Queen>, sols: &mut Vec<Vec<Queen>>) -> bool {
    sols.push(qs.clone());
    true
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
    if row == size {
        return record(queens, solutions);
    }
    let oldLen = solutions.len();
    let mut j = col;
    while j < size {
        let q = Queen::new(row, j);
        j += 1;
        if is_valid(q.row, q.col, queens) {
            queens.push(q);
            add_queen_from(size, row + 1, j, queens, solutions); // <- here
            queens.pop();
        }
    }
    solutions.len() > oldLen
}
