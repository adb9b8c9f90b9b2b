// expect: failed wrong_argument
// The new queen is made with row and column swapped.
use board::Queen;
use board::given::is_valid;

fn make_queen(x: usize, y: usize) -> Queen {
    Queen { row: x, col: y } // <- here
}

fn next_free(n: usize, y: usize, from: usize, queens: &Vec<Queen>) -> Option<usize> {
    let mut x = from;
    while x < n {
        if is_valid(y, x, queens) {
            return Some(x);
        }
        x += 1;
    }
    None
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let y = queens.len();
    if y >= size {
        return true;
    }
    let mut from = 0;
    while let Some(x) = next_free(size, y, from, queens) {
        queens.push(make_queen(x, y)); // <- here
        if add_queen(size, queens) {
            return true;
        }
        queens.pop();
        from = x + 1;
    }
    false
}
