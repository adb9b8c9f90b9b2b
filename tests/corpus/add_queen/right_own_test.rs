// expect: passed
use board::Queen;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    let row = queens.len();
    for col in 0..size {
        if queens
            .iter()
            .all(|q| q.col != col && q.col.abs_diff(col) != row - q.row)
        {
            queens.push(Queen::new(row, col));
            if add_queen(size, queens) {
                return true;
            }
            queens.pop();
        }
    }
    false
}
