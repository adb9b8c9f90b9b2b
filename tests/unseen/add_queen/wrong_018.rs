// expect: failed not_recursive
// It backtracks with a loop and a stack, and never recurses.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool { // <- here
    let given = queens.len();
    let mut col = 0;
    while queens.len() < size { // <- here
        let filled = queens.len();
        while col < size && !is_valid(filled, col, queens) {
            col += 1;
        }
        if col < size {
            queens.push(Queen::new(filled, col));
            col = 0;
        } else if filled == given {
            return false;
        } else {
            let top = queens.pop().unwrap();
            col = top.col + 1;
        }
    }
    true
}
