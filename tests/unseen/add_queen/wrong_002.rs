// expect: failed result_dropped|missing_undo
// The loop does not stop at a success, so the flag is overwritten by later columns.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut success = false;
    let current_row = queens.len();
    if current_row == size {
        success = true;
    } else {
        let mut column = 0;
        while column < size { // <- here
            if is_valid(current_row, column, &queens[..current_row]) {
                queens.push(Queen::new(current_row, column));
                success = add_queen(size, queens); // <- here
                if !success { // <- here
                    queens.pop();
                } // <- here
            }
            column += 1;
        }
    }
    success
}
