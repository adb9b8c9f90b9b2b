// expect: passed
// Right: pushes first, checks against the earlier queens, and counts columns down.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn last_one_ok(v: &Vec<Queen>) -> bool {
    let k = v.len() - 1;
    is_valid(v[k].row, v[k].col, &v[0..k])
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
    let howMany = queens.len();
    if howMany == size {
        println!("got it: {:?}", queens);
        return true;
    }
    let mut j = size as i32 - 1;
    while j >= 0 {
        queens.push(Queen::new(howMany, j as usize));
        if last_one_ok(queens) && add_queen(size, queens) {
            return true;
        }
        queens.truncate(howMany);
        j -= 1;
    }
    false
}

fn main() {
    println!("{}", add_queen(5, &mut vec![]));
}
