// expect: failed first_choice_only|missing_undo|wrong_argument
// Returns at the first solution without popping, and deeper rows start at the resume column.
// add_queen_from: collect every solution, from any point in the search.
// Grade it with `queens check add_queen_from`, or with `cargo test --test add_queen_from`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn search(n: usize, r: usize, from: usize, cur: &mut Vec<Queen>, out: &mut Vec<Vec<Queen>>) -> bool {
    if r == n {
        out.push(cur.clone());
        println!("solution #{}", out.len());
        return true;
    }
    for c in from..n {
        if is_valid(r, c, cur) {
            cur.push(Queen::new(r, c));
            if search(n, r + 1, from, cur, out) { // <- here
                return true; // <- here
            }
            cur.pop();
        }
    }
    return false;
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
    search(size, row, col, queens, solutions)
}
