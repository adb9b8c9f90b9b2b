// expect: failed missing_undo|wrong_undo
// The undo helper pops a copy of the list, so the real list keeps the queen.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn add_piece(list: &mut Vec<Queen>, y: usize, x: usize) {
    list.push(Queen { row: y, col: x });
}

fn remove_piece(list: &mut Vec<Queen>) {
    let mut temp = list.to_vec(); // <- here
    if temp.len() > 0 {
        temp.remove(temp.len() - 1); // <- here
    }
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
    let y = queens.len();
    if y == size {
        return true;
    }
    let mut x = 0;
    while x < size {
        if is_valid(y, x, queens) == true {
            add_piece(queens, y, x);
            if add_queen(size, queens) == true {
                return true;
            }
            remove_piece(queens); // <- here
        }
        x += 1;
    }
    return false;
}
