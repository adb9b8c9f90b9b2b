// expect: failed wrong_argument|first_choice_only|missing_undo
// The check gets row and column swapped, and the first branch's result is returned with no pop.
use board::Queen;
use board::given::is_valid;

fn can_put(x: usize, y: usize, b: &Vec<Queen>) -> bool {
    is_valid(x, y, b) // <- here
}

fn put(x: usize, y: usize, b: &mut Vec<Queen>) {
    b.push(Queen::new(y, x));
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let y = queens.len();
    if y != size {
        for x in 0..size {
            if can_put(x, y, queens) { // <- here
                put(x, y, queens); // <- here
                return add_queen(size, queens); // <- here
            }
        }
        false
    } else {
        true
    }
}
