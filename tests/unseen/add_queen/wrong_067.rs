// expect: failed wrong_undo
// The pop is outside the if, so it also runs for squares that got no queen.
use board::Queen;
use board::given::is_valid;

fn make_move(v: &mut Vec<Queen>, a: usize, b: usize) {
    v.push(Queen::new(a, b));
}

fn undo_move(v: &mut Vec<Queen>) {
    v.pop(); // <- here
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let a = queens.len();
    let mut b = 0;
    if a == size {
        return true;
    }
    loop {
        if b == size {
            break;
        }
        if is_valid(a, b, queens) {
            make_move(queens, a, b);
            if add_queen(size, queens) {
                return true;
            } // <- here
        } // <- here
        undo_move(queens); // <- here
        b += 1;
    }
    false
}
