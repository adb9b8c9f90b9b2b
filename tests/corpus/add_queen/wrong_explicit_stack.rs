// expect: failed not_recursive
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let given = queens.len();
    let mut col = 0;
    while queens.len() < size {
        let row = queens.len();
        if col == size {
            if row == given {
                return false;
            }
            col = queens.pop().unwrap().col + 1;
        } else if is_valid(row, col, queens) {
            queens.push(Queen::new(row, col));
            col = 0;
        } else {
            col += 1;
        }
    }
    true
}
