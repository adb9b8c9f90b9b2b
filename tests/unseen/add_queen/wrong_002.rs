// expect: failed first_choice_only
// The else branch returns false at the first attacked square.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let level = queens.len();
    if level == size {
        println!("done!");
        return true;
    }
    let mut spot = 0;
    while spot < size {
        if is_valid(level, spot, queens) == true {
            queens.push(Queen { row: level, col: spot });
            if add_queen(size, queens) == true {
                return true;
            }
            queens.remove(level);
        } else { // <- here
            return false; // <- here
        }
        spot += 1;
    }
    return false;
}
