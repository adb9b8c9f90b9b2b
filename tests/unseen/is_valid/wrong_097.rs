// expect: failed wrong_attack_test
// It takes a queen's index for her row, looks only at earlier rows, and has no row test.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for i in 0..row { // <- here
        if i >= queens.len() {
            break;
        }
        let other = queens[i].col as i32;
        let gap = (row - i) as i32; // <- here
        if other == col as i32 { // <- here
            return false; // same column
        }
        if other - gap == col as i32 || other + gap == col as i32 { // <- here
            return false; // same diagonal
        }
    }
    true
}
