// expect: failed hard_coded|panic|wrong_attack_test
// The scratch grid is always 8 x 8.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut danger = [[0; 8]; 8]; // <- here
    for q in queens {
        for i in 0..8usize { // <- here
            for j in 0..8usize { // <- here
                if i == q.row || j == q.col || i.abs_diff(q.row) == j.abs_diff(q.col) {
                    danger[i][j] += 1;
                }
            }
        }
    }
    danger[row][col] == 0 // <- here
}
