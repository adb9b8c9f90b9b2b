// expect: failed wrong_undo
// Takes out the first queen of the list instead of the last.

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

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut s = Solver { n: size, tries: 0 };
    let ans = s.go(queens.len(), queens);
    println!("tries: {}", s.tries);
    ans
}
