// expect: failed wrong_attack_test
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut valid = true;
    for i in 0..queens.len() {
        let dr = (queens[i].row as i32 - row as i32).abs();
        let dc = (queens[i].col as i32 - col as i32).abs();
        if dr == 0 || dr == dc { // <- here
            valid = false;
        }
    }
    return valid;
}
