// expect: failed bad_base_case|missing_undo
// Stores a solution from the last row and returns without popping, and has no case for a full list.
// add_queen_from: collect every solution, from any point in the search.
// Grade it with `queens check add_queen_from`, or with `cargo test --test add_queen_from`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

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
    let mut found = false; // <- here
    for i in col..size {
        if is_valid(row, i, queens) {
            queens.push(Queen::new(row, i));
            if row == size - 1 { // <- here
                solutions.push(queens.clone()); // <- here
                return true; // <- here
            }
            if add_queen_from(size, row + 1, 0, queens, solutions) {
                found = true;
            }
            queens.pop();
        }
    }
    found
}

fn main() {
    let mut all = Vec::new();
    add_queen_from(5, 0, 0, &mut Vec::new(), &mut all);
    println!("{} solutions", all.len());
}
