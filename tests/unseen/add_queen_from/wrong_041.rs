// expect: failed wrong_undo|bad_base_case
// Saving a solution moves the queens out of the list and leaves it empty.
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
        let mut answer = Vec::new();
        answer.append(queens); // <- here
        solutions.push(answer); // <- here
        return true;
    }
    let mut hits = 0;
    for j in col..size {
        if !is_valid(row, j, queens) {
            continue;
        }
        queens.push(Queen { row, col: j });
        if add_queen_from(size, row + 1, 0, queens, solutions) {
            hits += 1;
        }
        queens.pop();
    }
    hits != 0
}
