// expect: failed result_dropped
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    let row = queens.len();
    for col in 0..size {
        if is_valid(row, col, queens) {
            queens.push(Queen::new(row, col));
            add_queen(size, queens); // <- here
            return true;
        }
    }
    false
}
