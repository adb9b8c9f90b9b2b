// expect: failed backs_up_by_calling|runaway_recursion|wrong_undo|missing_undo
// Every step, forward or back, is a further call, and backing up also moves the given queens.
use board::Queen;
use board::given::is_valid;

fn step(n: usize, start: usize, stack: &mut Vec<Queen>) -> bool {
    if stack.len() == n {
        return true;
    }
    let r = stack.len();
    for c in start..n {
        if is_valid(r, c, stack) {
            stack.push(Queen::new(r, c));
            return step(n, 0, stack); // <- here
        }
    }
    go_back(n, stack) // <- here
}

fn go_back(n: usize, stack: &mut Vec<Queen>) -> bool {
    if stack.is_empty() { // <- here
        return false;
    }
    let last = stack.pop().unwrap(); // <- here
    step(n, last.col + 1, stack) // <- here
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    step(size, 0, queens)
}
