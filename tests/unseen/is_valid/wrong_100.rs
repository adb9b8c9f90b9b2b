// expect: failed wrong_attack_test|bad_base_case|result_dropped
// An empty list is unsafe, and the answer for the rest of the list is dropped.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    if queens.len() == 0 { // <- here
        return false; // <- here
    }
    let head = queens[0];
    let tail = &queens[1..];
    if head.row == row || head.col == col || head.row + col == row + head.col || head.row + head.col == row + col {
        return false;
    }
    is_valid(row, col, tail); // <- here
    true // <- here
}
