// expect: failed wrong_attack_test|hard_coded|panic
// Marks attacks on an 8 by 8 grid, and never marks the queen's row.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut danger = [[false; 8]; 8]; // <- here
    for q in queens {
        for i in 0..8 { // <- here
            for j in 0..8 { // <- here
                if j == q.col { // <- here
                    danger[i][j] = true;
                }
                if i + j == q.row + q.col || i + q.col == j + q.row { // <- here
                    danger[i][j] = true;
                }
            }
        }
    }
    !danger[row][col] // <- here
}
