// expect: failed result_dropped
// The lists returned by the deeper calls are never added to this call's list.
// add_queen_from: collect every solution, from any point in the search.
// Grade it with `queens check add_queen_from`, or with `cargo test --test add_queen_from`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn all_from(n: usize, r: usize, c0: usize, state: &mut Vec<Queen>) -> Vec<Vec<Queen>> {
    if r == n {
        return vec![state.clone()];
    }
    let mut results = Vec::new();
    for c in c0..n {
        if is_valid(r, c, state) {
            state.push(Queen::new(r, c));
            let mut sub = all_from(n, r + 1, 0, state); // <- here
            sub.append(&mut results); // <- here
            state.pop();
        }
    }
    results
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
    let res = all_from(size, row, col, queens);
    let howmany = res.len();
    for s in res {
        solutions.push(s);
    }
    howmany != 0
}
