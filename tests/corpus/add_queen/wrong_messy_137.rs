// expect: failed first_choice_only
// The final return false sits inside the loop, after the pop.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn candidates(n: usize, qs: &Vec<Queen>) -> Vec<Queen> {
    let mut lst = vec![];
    for i in 0..n {
        if is_valid(qs.len(), i, qs) {
            lst.push(Queen::new(qs.len(), i));
        }
    }
    lst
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
    if size == queens.len() {
        return true;
    }
    let moves = candidates(size, queens);
    if moves.len() == 0 {
        return false;
    }
    for m in moves {
        queens.push(m);
        if add_queen(size, queens) {
            return true;
        }
        queens.pop();
        return false; // <- here
    }
    false
}
