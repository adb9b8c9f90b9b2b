// expect: failed bad_base_case|result_dropped
// The base case stores the solution but does not say so.
use board::Queen;
use board::given::is_valid;

pub fn add_queen_from(size: usize, row: usize, col: usize, queens: &mut Vec<Queen>, solutions: &mut Vec<Vec<Queen>>) -> bool {
    let mut got_one = false;
    if row == size { // <- here
        solutions.push(queens.iter().cloned().collect()); // <- here
    } // <- here
    for column in col..size {
        if row < size && is_valid(row, column, queens) {
            queens.push(Queen::new(row, column));
            got_one = add_queen_from(size, row + 1, 0, queens, solutions) || got_one;
            queens.pop();
        }
    }
    got_one
}
