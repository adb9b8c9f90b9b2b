// expect: failed wrong_attack_test|result_dropped
// Each queen overwrites the flag, so only the last one counts.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut valid = true;
    let mut i = 0;
    while i < queens.len() { // <- here
        let dr = queens[i].row.abs_diff(row);
        let dc = queens[i].col.abs_diff(col);
        if dr == 0 || dc == 0 || dr == dc {
            valid = false; // <- here
        } else { // <- here
            valid = true; // <- here
        }
        i += 1;
    }
    valid
}
