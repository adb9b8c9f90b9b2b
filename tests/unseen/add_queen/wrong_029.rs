// expect: failed wrong_attack_test|off_by_one
// The check returns on the first queen that it looks at, and the last column is left out.
use board::Queen;

fn check_spot(y: usize, x: usize, others: &Vec<Queen>) -> bool {
    for o in others {
        if o.col == x {
            return false;
        } else if o.row + o.col == y + x {
            return false;
        } else if o.row + x == y + o.col {
            return false;
        } else { // <- here
            return true; // <- here
        }
    }
    true
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let y = queens.len();
    if y == size {
        return true;
    }
    for x in 0..size - 1 { // <- here
        if check_spot(y, x, queens) {
            queens.push(Queen::new(y, x));
            match add_queen(size, queens) {
                true => return true,
                false => {
                    queens.pop();
                }
            }
        }
    }
    false
}
