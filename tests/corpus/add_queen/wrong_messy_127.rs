// expect: failed result_dropped|wrong_undo|bad_base_case
// Ignores what the call returns and always pops, and a full list gives false.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn show(qs: &Vec<Queen>) {
    let mut s = String::new();
    for q in qs {
        s = s + &q.col.to_string() + " ";
    }
    println!("{}", s);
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
    let mut found = false;
    if queens.len() == size { // <- here
        show(queens); // <- here
    } else {
        let r = queens.len();
        for i in 0..size {
            if is_valid(r, i, queens) {
                queens.push(Queen::new(r, i));
                add_queen(size, queens); // <- here
                queens.pop(); // <- here
            }
        }
    }
    found // <- here
}
