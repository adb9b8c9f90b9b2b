// expect: failed wrong_attack_test
// Only the touching diagonal squares are looked at, and the column is compared with the queen's row.
use board::Queen;

const CORNERS: [(i32, i32); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)]; // <- here

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut bad: Vec<(i32, i32)> = Vec::new();
    for q in queens {
        if q.row == row || q.row == col { // <- here
            return false;
        }
        for (a, b) in CORNERS { // <- here
            bad.push((q.row as i32 + a, q.col as i32 + b)); // <- here
        }
    }
    !bad.contains(&(row as i32, col as i32))
}
