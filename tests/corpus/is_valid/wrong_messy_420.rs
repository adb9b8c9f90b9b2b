// expect: failed wrong_attack_test|underflow
// The gaps are plain unsigned subtractions, and the answer is inverted.
use board::Queen;

fn attacks(q: &Queen, row: usize, col: usize) -> bool {
    if q.row == row || q.col == col {
        return true;
    }
    let a = row - q.row; // <- here
    let b = col - q.col; // <- here
    a == b
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut under_attack = false;
    for q in queens {
        if attacks(q, row, col) {
            under_attack = true;
        }
    }
    return under_attack; // <- here
}
