// expect: failed backs_up_by_calling
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let given = queens.len();
    go(size, given, 0, queens)
}

fn go(size: usize, given: usize, from: usize, queens: &mut Vec<Queen>) -> bool {
    let row = queens.len();
    if row == size {
        return true;
    }
    for col in from..size {
        if is_valid(row, col, queens) {
            queens.push(Queen::new(row, col));
            return go(size, given, 0, queens);
        }
    }
    if row == given {
        return false;
    }
    let last = queens.pop().unwrap();
    go(size, given, last.col + 1, queens) // <- here
}
