// expect: failed repeated_work|bad_base_case|result_dropped
// It has both a loop and a call for the next column, and a full board returns false.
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
        return false; // <- here
    }
    if col >= size {
        return false;
    }
    let mut flag = false;
    for k in col..size { // <- here
        if is_valid(row, k, queens) {
            queens.push(Queen::new(row, k));
            flag |= add_queen_from(size, row + 1, 0, queens, solutions);
            queens.pop();
        }
    }
    // now the next column
    flag |= add_queen_from(size, row, col + 1, queens, solutions); // <- here
    flag
}
