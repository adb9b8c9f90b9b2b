// expect: failed backs_up_by_calling|runaway_recursion|wrong_undo|first_choice_only
// At a dead end it pops and calls itself, which puts the same queen down again.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    let row = queens.len();
    let mut placed = false;
    for col in 0..size {
        if is_valid(row, col, queens) {
            queens.push(Queen::new(row, col));
            placed = true;
            break; // <- here
        }
    }
    if placed {
        add_queen(size, queens) // <- here
    } else {
        // stuck, go back one
        queens.pop(); // <- here
        add_queen(size, queens) // <- here
    }
}
