// expect: failed repeated_work|result_dropped
// It both loops over the columns and calls itself for the next one, and drops that call's result.
use board::Queen;
use board::given::is_valid;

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
    let mut yes = false;
    for k in col..size { // <- here
        if is_valid(row, k, queens) {
            queens.push(Queen::new(row, k));
            yes = add_queen_from(size, row + 1, 0, queens, solutions) || yes;
            queens.pop();
        } else { // <- here
            // try the one next to it
            add_queen_from(size, row, k + 1, queens, solutions); // <- here
        }
    }
    yes
}
