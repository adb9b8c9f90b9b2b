// expect: failed underflow|panic|result_dropped|wrong_undo
// The next row is read from the last queen even on an empty list, and the test of the recursive result is inverted.
use board::Queen;
use board::given::is_valid;

fn next_row(qs: &Vec<Queen>) -> usize {
    let last = qs.len() - 1; // <- here
    qs[last].row + 1 // <- here
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    let nr = next_row(queens); // <- here
    let options: Vec<Queen> = (0..size).map(|c| Queen::new(nr, c)).collect();
    for o in options {
        if is_valid(o.row, o.col, queens) {
            queens.push(o);
            let failed = add_queen(size, queens); // <- here
            if failed { // <- here
                queens.pop();
            } else {
                return true; // <- here
            }
        }
    }
    false
}
