// expect: failed wrong_argument
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let row = queens.len();
    if size == 0 {
        return true;
    }
    for col in 0..size {
        if is_valid(row, col, queens) {
            queens.push(Queen::new(row, col));
            if add_queen(size - 1, queens) { // <- here
                return true;
            }
            queens.pop();
        }
    }
    false
}
