// expect: failed unchecked_place|wrong_attack_test|result_dropped
// Checks the square after its own queen is on it, so nothing is ever valid, and ends by returning true.
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let depth = queens.len();
    if depth == size {
        return true;
    }
    for pos in 0..size {
        queens.push(Queen::new(depth, pos)); // <- here
        let legal = is_valid(depth, pos, queens); // <- here
        if legal && add_queen(size, queens) {
            return true;
        } else {
            queens.pop();
        }
    }
    true // <- here
}
