// expect: failed wrong_attack_test|hard_coded|off_by_one
// The rays stop at the number of queens, as if that were the size, and the square itself is skipped.
use board::Queen;

const DX: [i32; 8] = [1, 1, 0, -1, -1, -1, 0, 1];
const DY: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let n = queens.len() as i32; // <- here
    for d in 0..8 {
        let mut x = col as i32 + DX[d]; // <- here
        let mut y = row as i32 + DY[d]; // <- here
        while x >= 0 && y >= 0 && x <= n && y <= n { // <- here
            for q in queens {
                if q.row as i32 == y && q.col as i32 == x {
                    return false;
                }
            }
            x += DX[d];
            y += DY[d];
        }
    }
    true
}
