// expect: failed wrong_undo
// Takes out the first queen of the list instead of the last.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

struct Solver {
    n: usize,
    tries: u64,
}

impl Solver {
    fn go(&mut self, row: usize, stack: &mut Vec<Queen>) -> bool {
        if row == self.n {
            return true;
        }
        for col in 0..self.n {
            self.tries += 1;
            if !is_valid(row, col, stack) {
                continue;
            }
            stack.push(Queen::new(row, col));
            if self.go(row + 1, stack) {
                return true;
            }
            // take the top one off the stack
            stack.remove(0); // <- here
        }
        false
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
    let mut s = Solver { n: size, tries: 0 };
    let ans = s.go(queens.len(), queens);
    println!("tries: {}", s.tries);
    ans
}
