// expect: passed
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    queens.len() == size || from(size, 0, queens)
}

fn from(size: usize, col: usize, queens: &mut Vec<Queen>) -> bool {
    let row = queens.len();
    if col == size {
        return false;
    }
    if is_valid(row, col, queens) {
        queens.push(Queen::new(row, col));
        if add_queen(size, queens) {
            return true;
        }
        queens.pop();
    }
    from(size, col + 1, queens)
}
