// expect: failed wrong_attack_test
// Leaves out the absolute value, so it sees only the rising diagonal.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut index = 0;
    let mut safe = true;
    while safe && index < queens.len() {
        let delta_y = queens[index].row as i128 - row as i128;
        let delta_x = queens[index].col as i128 - col as i128;
        if delta_y == 0 {
            safe = false;
        } else if delta_x == 0 {
            safe = false;
        } else if delta_x == delta_y { // <- here
            safe = false;
        } else {
            index += 1;
        }
    }
    safe
}
