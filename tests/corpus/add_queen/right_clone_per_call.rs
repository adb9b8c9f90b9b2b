// expect: passed
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let row = queens.len();
    if row == size {
        return true;
    }
    for col in 0..size {
        if is_valid(row, col, queens) {
            let mut longer = queens.clone();
            longer.push(Queen { row, col });
            if add_queen(size, &mut longer) {
                *queens = longer;
                return true;
            }
        }
    }
    false
}
