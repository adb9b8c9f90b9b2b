// expect: failed hard_coded
// The columns run to the constant 8 whatever the size.
use board::Queen;
use board::given::is_valid;

const MAX: usize = 8; // <- here

struct Position {
    x: usize,
    y: usize,
}

fn free_positions(y: usize, queens: &Vec<Queen>) -> Vec<Position> {
    let mut out = Vec::new();
    for x in 0..MAX { // <- here
        if is_valid(y, x, queens) {
            out.push(Position { x: x, y: y });
        }
    }
    out
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    let options = free_positions(queens.len(), queens); // <- here
    for p in options {
        queens.push(Queen::new(p.y, p.x));
        if add_queen(size, queens) {
            return true;
        }
        queens.pop();
    }
    false
}
