// expect: failed first_choice_only
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let row = queens.len();
    if row == size {
        return true;
    }
    for col in 0..size {
        if is_valid(row, col, queens) {
            queens.push(Queen::new(row, col));
            if add_queen(size, queens) {
                return true;
            }
            queens.pop();
        } else {
            return false; // <- here
        }
    }
    false
}
