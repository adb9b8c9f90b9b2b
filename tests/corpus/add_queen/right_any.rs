// expect: passed
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let row = queens.len();
    row == size
        || (0..size).any(|col| {
            if !is_valid(row, col, queens) {
                return false;
            }
            queens.push(Queen::new(row, col));
            let done = add_queen(size, queens);
            if !done {
                queens.pop();
            }
            done
        })
}
