// expect: failed bad_base_case|off_by_one
// It reports success with the last row still empty.
use board::Queen;
use board::given::is_valid;

fn place_queens(current: usize, last: usize, queens: &mut Vec<Queen>) -> bool {
    let mut ok = false;
    if current >= last { // <- here
        ok = true;
    } else {
        for file in 0..=last {
            if is_valid(current, file, queens) {
                queens.push(Queen::new(current, file));
                if place_queens(current + 1, last, queens) {
                    ok = true;
                    break;
                }
                queens.pop();
            }
        }
    }
    ok
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if size == 0 {
        return true;
    }
    let last_index = size - 1; // <- here
    place_queens(queens.len(), last_index, queens)
}
