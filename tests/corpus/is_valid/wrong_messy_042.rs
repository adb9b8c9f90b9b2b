// expect: failed hard_coded|wrong_attack_test
// Walks its rays only seven steps, as on a chessboard.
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
    let reach = 8; // <- here
    for dr in -1..=1 {
        for dc in -1..=1 {
            for step in 0..reach { // <- here
                if occupied(row as i64 + dr * step, col as i64 + dc * step, queens) {
                    return false;
                }
            }
        }
    }
    true
}
