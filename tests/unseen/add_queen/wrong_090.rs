// expect: failed first_choice_only|wrong_undo|wrong_argument|missing_undo
// The first attacked square ends the row, and the undo looks for the queen with row and column swapped.
use board::Queen;
use board::given::is_valid;

fn remove_queen(qs: &mut Vec<Queen>, col: usize, row: usize) { // <- here
    let mut i = 0;
    while i < qs.len() {
        if qs[i].row == row && qs[i].col == col { // <- here
            qs.remove(i);
        } else {
            i += 1;
        }
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if size == queens.len() {
        return true;
    }
    let row = queens.len();
    for col in 0..size {
        if is_valid(row, col, queens) {
            queens.push(Queen::new(row, col));
            if add_queen(size, queens) {
                return true;
            }
            remove_queen(queens, row, col); // <- here
        } else { // <- here
            return false; // <- here
        }
    }
    false
}
