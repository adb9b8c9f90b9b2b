// expect: failed unchecked_place|wrong_attack_test
// A stray if guards only the message, so every square is taken.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let r = queens.len();
    if r >= size {
        return true;
    }
    for c in 0..size {
        if is_valid(r, c, queens) { // <- here
            println!("placing at {} {}", r, c);
        } // <- here
        queens.push(Queen::new(r, c)); // <- here
        if add_queen(size, queens) {
            return true;
        }
        queens.pop();
    }
    false
}
