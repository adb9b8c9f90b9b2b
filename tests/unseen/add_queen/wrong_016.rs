// expect: failed underflow
// The column difference is taken on unsigned numbers before the cast.
use board::Queen;

fn conflict(state: &[Queen], next_x: usize) -> bool {
    let next_y = state.len();
    for i in 0..next_y {
        let d = ((state[i].col - next_x) as i32).abs(); // <- here
        if d == 0 || d == (next_y - i) as i32 {
            return true;
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    for pos in 0..size {
        if !conflict(queens, pos) {
            let q = Queen::new(queens.len(), pos);
            queens.push(q);
            if add_queen(size, queens) {
                return true;
            } else {
                queens.pop();
            }
        }
    }
    false
}
