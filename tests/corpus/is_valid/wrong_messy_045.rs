// expect: failed wrong_attack_test|result_dropped
// Uses integer division for the slope, and answers whether the square is attacked.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut attacked = false;
    for q in queens.iter() {
        if q.row == row || q.col == col {
            attacked = true;
            break;
        }
        let slope = (q.row as i64 - row as i64) / (q.col as i64 - col as i64); // <- here
        if slope == 1 || slope == -1 { // <- here
            attacked = true;
        }
    }
    attacked // <- here
}
