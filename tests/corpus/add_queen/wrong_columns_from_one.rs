// expect: failed off_by_one
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    let row = queens.len();
    for col in 1..size { // <- here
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
