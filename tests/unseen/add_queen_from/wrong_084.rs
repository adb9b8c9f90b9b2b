// expect: failed wrong_undo|bad_base_case
// Saving a solution moves the queens out of the list instead of copying them.
use board::Queen;
use board::given::is_valid;

fn save(from: &mut Vec<Queen>, to: &mut Vec<Vec<Queen>>) {
    let mut sol = Vec::new();
    sol.append(from); // <- here
    to.push(sol);
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if row >= size {
        save(queens, solutions); // <- here
        return true;
    }
    let mut n_found = 0;
    for j in col..size {
        if !is_valid(row, j, queens) {
            continue;
        }
        queens.push(Queen { row, col: j });
        if add_queen_from(size, row + 1, 0, queens, solutions) {
            n_found += 1;
        }
        queens.pop();
    }
    n_found >= 1
}
