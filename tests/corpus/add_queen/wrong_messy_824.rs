// expect: failed hard_coded|wrong_undo|wrong_argument|first_choice_only
// It throws away the given queens and fixes the first one in the corner.
use board::Queen;
use board::given::is_valid;

fn helper(n: usize, row: usize, queens: &mut Vec<Queen>) -> bool {
    if row >= n {
        return true;
    }
    (0..n).any(|c| {
        if !is_valid(row, c, queens) {
            return false;
        }
        queens.push(Queen::new(row, c));
        let good = helper(n, row + 1, queens);
        if !good {
            queens.pop();
        }
        good
    })
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    queens.clear(); // <- here
    // start in the corner
    queens.push(Queen::new(0, 0)); // <- here
    helper(size, 1, queens) // <- here
}
