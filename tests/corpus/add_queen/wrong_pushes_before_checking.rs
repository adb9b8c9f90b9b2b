// expect: failed unchecked_place
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let row = queens.len();
    if row == size {
        return true;
    }
    for col in 0..size {
        queens.push(Queen::new(row, col)); // <- here
        if is_valid(row, col, queens) && add_queen(size, queens) {
            return true;
        }
        queens.pop();
    }
    false
}
