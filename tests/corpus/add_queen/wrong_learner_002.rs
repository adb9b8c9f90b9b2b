// expect: failed first_choice_only|missing_undo
// Returns the first branch's result, and never pops.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() >= size {
        return true;
    } else {
        for i in 0..size {
            let next = Queen::new(queens.len(), i);
            if is_valid(next.row, next.col, queens) {
                queens.push(next); // <- here
                return add_queen(size, queens); // <- here
            }
        }
        return false;
    }
}
