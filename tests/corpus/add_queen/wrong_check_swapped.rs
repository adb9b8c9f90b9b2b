// expect: failed wrong_argument
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    let row = queens.len();
    for col in 0..size {
        if is_valid(col, row, queens) { // <- here
            queens.push(Queen::new(row, col));
            if add_queen(size, queens) {
                return true;
            }
            queens.pop();
        }
    }
    false
}
