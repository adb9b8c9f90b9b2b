// expect: failed endless_loop
// The continue skips the increment, so the loop stays on an attacked column.
use board::Queen;
use board::given::is_valid;

fn under_attack(r: usize, c: usize, others: &Vec<Queen>) -> bool {
    !is_valid(r, c, others)
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let r = queens.len();
    if r >= size {
        return true;
    }
    let mut c = 0;
    while c < size { // <- here
        if under_attack(r, c, queens) { // <- here
            continue; // <- here
        }
        queens.push(Queen::new(r, c));
        if add_queen(size, queens) {
            return true;
        }
        queens.pop();
        c += 1; // <- here
    }
    false
}
