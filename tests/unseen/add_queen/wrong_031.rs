// expect: failed wrong_argument
// The queen is built with row and column swapped.
use board::Queen;
use board::given::is_valid;

fn make_queen(x: usize, y: usize) -> Queen {
    Queen { row: x, col: y } // <- here
}

fn solve_it(n: usize, y: usize, army: &mut Vec<Queen>) -> bool {
    if y == n {
        return true;
    }
    let mut x = n;
    while x > 0 {
        x -= 1;
        if is_valid(y, x, army) {
            army.push(make_queen(x, y)); // <- here
            if solve_it(n, y + 1, army) {
                return true;
            }
            army.pop();
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    solve_it(size, queens.len(), queens)
}
