// expect: failed wrong_argument
// Each deeper row starts just right of the queen above it.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn record(qs: &Vec<Queen>, sols: &mut Vec<Vec<Queen>>) -> bool {
    sols.push(qs.clone());
    true
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if row == size {
        return record(queens, solutions);
    }
    let oldLen = solutions.len();
    let mut j = col;
    while j < size {
        let q = Queen::new(row, j);
        j += 1;
        if is_valid(q.row, q.col, queens) {
            queens.push(q);
            add_queen_from(size, row + 1, j, queens, solutions); // <- here
            queens.pop();
        }
    }
    solutions.len() > oldLen
}
