// expect: failed wrong_attack_test|underflow
// It returns true for an attack, and its distances are unsigned differences.
use board::Queen;

fn dist(a: usize, b: usize) -> i32 {
    i32::abs((a - b) as i32) // <- here
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut attack = false;
    let mut n = queens.len();
    while n > 0 && !attack {
        n -= 1;
        let q = &queens[n];
        attack = q.row == row || q.col == col || dist(row, q.row) == dist(col, q.col); // <- here
    }
    return attack; // <- here
}
