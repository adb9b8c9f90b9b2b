// expect: failed not_recursive|wrong_undo|panic|bad_base_case
// An explicit stack replaces recursion; it pops the given queens too, and unwraps an empty stack when there is no solution.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut filled = queens.len();
    let mut next = 0;
    while filled < size { // <- here
        let mut conflict = true;
        while next < size && conflict {
            if is_valid(filled, next, queens) {
                conflict = false;
            } else {
                next += 1;
            }
        }
        if !conflict {
            queens.push(Queen::new(filled, next));
            filled += 1;
            next = 0;
        } else { // <- here
            let top = queens.pop().unwrap(); // <- here
            filled -= 1; // <- here
            next = top.col + 1;
        }
    }
    true // <- here
}
