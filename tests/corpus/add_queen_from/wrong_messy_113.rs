// expect: failed wrong_undo|bad_base_case
// Storing a solution moves the queens out of the working list.
// add_queen_from: collect every solution, from any point in the search.
// Grade it with `queens check add_queen_from`, or with `cargo test --test add_queen_from`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn save(current: &mut Vec<Queen>, all: &mut Vec<Vec<Queen>>) {
    let mut one = Vec::new();
    one.append(current); // <- here
    all.push(one);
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
    let mut count = 0;
    if row >= size {
        save(queens, solutions); // <- here
        count = 1;
    } else {
        for j in col..size {
            if is_valid(row, j, queens) {
                queens.push(Queen::new(row, j));
                if add_queen_from(size, row + 1, 0, queens, solutions) {
                    count += 1;
                }
                queens.pop();
            }
        }
    }
    count > 0
}
