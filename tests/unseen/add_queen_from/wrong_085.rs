// expect: failed missing_undo
// A branch that succeeds keeps its queen.
use board::Queen;
use board::given::is_valid;

fn attempt(n: usize, q: Queen, queens: &mut Vec<Queen>, all: &mut Vec<Vec<Queen>>) -> bool {
    if !is_valid(q.row, q.col, queens) {
        return false;
    }
    queens.push(q); // <- here
    if add_queen_from(n, q.row + 1, 0, queens, all) { // <- here
        return true; // <- here
    }
    queens.pop(); // <- here
    false
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if row == size {
        solutions.push(queens.clone());
        return true;
    }
    let mut any = false;
    for c in col..size {
        any |= attempt(size, Queen::new(row, c), queens, solutions);
    }
    any
}
