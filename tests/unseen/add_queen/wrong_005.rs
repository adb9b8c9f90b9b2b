// expect: failed backs_up_by_calling|runaway_recursion|wrong_undo
// At a dead end it pops the last queen and calls itself for the row above, even into the given queens.
use board::Queen;
use board::given::is_valid;

fn step(n: usize, row: usize, start: usize, stack: &mut Vec<Queen>) -> bool {
    if row == n {
        return true;
    }
    let mut c = start;
    while c < n {
        if is_valid(row, c, stack) {
            stack.push(Queen::new(row, c));
            return step(n, row + 1, 0, stack); // <- here
        }
        c += 1;
    }
    if stack.is_empty() {
        return false;
    }
    // backtrack
    let last = stack.pop().unwrap(); // <- here
    step(n, last.row, last.col + 1, stack) // <- here
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    step(size, queens.len(), 0, queens)
}
