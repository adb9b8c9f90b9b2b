// expect: failed unchecked_place|wrong_attack_test|wrong_argument
// The queen is pushed before the check, so she attacks herself.
use board::Queen;
use board::given::is_valid;

fn last_one_ok(qs: &Vec<Queen>) -> bool {
    let newest = qs[qs.len() - 1];
    is_valid(newest.row, newest.col, qs) // <- here
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let depth = queens.len();
    if depth == size {
        return true;
    }
    for guess in 0..size {
        queens.push(Queen::new(depth, guess)); // <- here
        if last_one_ok(queens) && add_queen(size, queens) { // <- here
            return true;
        }
        queens.pop();
    }
    false
}
