// expect: failed first_choice_only
// Once a solution is found, the || skips the call for the next column.
use board::Queen;
use board::given::is_valid;

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if queens.len() == size {
        solutions.push(queens.clone());
        return true;
    }
    if col >= size {
        return false;
    }
    let mut here = false;
    if is_valid(row, col, queens) {
        queens.push(Queen::new(row, col));
        here = add_queen_from(size, row + 1, 0, queens, solutions);
        queens.pop();
    }
    here || add_queen_from(size, row, col + 1, queens, solutions) // <- here
}
