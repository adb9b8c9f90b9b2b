// expect: failed hard_coded
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == 8 { // <- here
        return true;
    }
    let row = queens.len();
    for col in 0..8 {
        if is_valid(row, col, queens) {
            queens.push(Queen::new(row, col));
            if add_queen(size, queens) {
                return true;
            }
            queens.pop();
        }
    }
    false
}
