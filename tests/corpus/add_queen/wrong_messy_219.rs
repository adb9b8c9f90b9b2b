// expect: failed unchecked_place|wrong_attack_test|off_by_one
// Checks only the full list, where the test compares neighbours alone, and skips column 0.
use board::Queen;
use board::given::is_valid;

fn check_all(qs: &Vec<Queen>) -> bool {
    let mut i = 1;
    while i < qs.len() {
        let a = qs[i - 1]; // <- here
        let b = qs[i];
        if a.col == b.col || a.col.abs_diff(b.col) == 1 { // <- here
            return false;
        }
        i += 1;
    }
    true
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return check_all(queens); // <- here
    }
    let r = queens.len();
    for c in 1..size { // <- here
        queens.push(Queen::new(r, c)); // <- here
        if add_queen(size, queens) {
            return true;
        }
        queens.pop();
    }
    false
}
