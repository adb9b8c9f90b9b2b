// expect: failed wrong_attack_test|first_choice_only
// The else returns true after the first queen.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let (r, c) = (row as i32, col as i32);
    let mut i = 0;
    while i < queens.len() {
        let qr = queens[i].row as i32;
        let qc = queens[i].col as i32;
        i += 1;
        if qr == r || qc == c {
            return false;
        } else if (qr - r).abs() == (qc - c).abs() {
            return false;
        } else { // <- here
            return true; // <- here
        }
    }
    true
}
