// expect: failed unchecked_place|wrong_attack_test|wrong_argument|off_by_one
// Pushes before checking, so each queen attacks herself, and the columns start at 1.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    let rowNum = queens.len();
    for colNum in 1..size { // <- here
        let newQueen = Queen::new(rowNum, colNum);
        queens.push(newQueen); // <- here
        let ok = is_valid(rowNum, colNum, queens); // <- here
        if ok {
            if add_queen(size, queens) {
                return true;
            }
        }
        queens.pop();
    }
    return false;
}
