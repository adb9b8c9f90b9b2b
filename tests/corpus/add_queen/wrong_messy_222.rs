// expect: failed hard_coded|first_choice_only|missing_undo|bad_base_case
// Refuses every size below 4, and fixes the first queen in the corner for good.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn rest(n: usize, qs: &mut Vec<Queen>) -> bool {
    let r = qs.len();
    if r == n {
        return true;
    }
    for c in 0..n {
        if is_valid(r, c, qs) {
            qs.push(Queen::new(r, c));
            if rest(n, qs) {
                return true;
            }
            qs.pop();
        }
    }
    false
}

/// Extends `queens`, row by row, to any one solution and returns true. If there is none, leaves
/// `queens` as it found it and returns false.
///
/// `queens` fills the first rows, one each, and none attacks another. It may be empty, or full
/// already. Use recursion, and back up by returning.
///
/// ```text
/// add_queen(queens):
///     if every row has a queen:
///         return true
///     row = the first empty row
///     for each col:
///         if (row, col) is valid:
///             push a queen there
///             if add_queen(queens):
///                 return true
///             pop that queen
///     return false
/// ```
pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if size < 4 { // <- here
        println!("No solution exists");
        return false; // <- here
    }
    if queens.len() == 0 { // <- here
        // start somewhere
        queens.push(Queen::new(0, 0)); // <- here
    }
    return rest(size, queens); // <- here
}
