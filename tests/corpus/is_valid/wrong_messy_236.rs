// expect: failed wrong_attack_test
// Walks only the two diagonals that lead to lower rows.
use board::Queen;

fn occupied(r: i64, c: i64, queens: &[Queen]) -> bool {
    for q in queens {
        if q.row as i64 == r && q.col as i64 == c {
            return true;
        }
    }
    false
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for q in queens {
        if q.row == row || q.col == col { // <- here
            return false;
        }
    }
    let mut r = row as i64 - 1; // <- here
    let mut step = 1;
    while r >= 0 { // <- here
        if occupied(r, col as i64 - step, queens) || occupied(r, col as i64 + step, queens) { // <- here
            return false;
        }
        r -= 1; // <- here
        step += 1;
    }
    true // <- here
}
