// expect: failed unchecked_place|wrong_attack_test|wrong_argument
// The queen is pushed before the check, so she always attacks herself.
use board::Queen;
use board::given::is_valid;

fn board_ok(all: &Vec<Queen>) -> bool {
    let newest = all[all.len() - 1];
    is_valid(newest.row, newest.col, all) // <- here
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    let rank = queens.len();
    for file in 0..size {
        queens.push(Queen::new(rank, file)); // <- here
        if board_ok(queens) && add_queen(size, queens) { // <- here
            return true;
        }
        queens.truncate(rank);
    }
    false
}
