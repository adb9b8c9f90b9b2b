// expect: failed result_dropped|bad_base_case
// A row with no working column returns true.
use board::Queen;
use board::given::is_valid;

fn try_column(size: usize, c: usize, queens: &mut Vec<Queen>) -> bool {
    let r = queens.len();
    if !is_valid(r, c, queens) {
        return false;
    }
    queens.push(Queen::new(r, c));
    let good = add_queen(size, queens);
    if !good {
        queens.pop();
    }
    good
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() < size { // <- here
        for c in 0..size {
            if try_column(size, c, queens) {
                return true;
            }
        } // <- here
    } // <- here
    return true; // <- here
}
