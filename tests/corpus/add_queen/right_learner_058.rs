// expect: passed
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn attempt(size: usize, r: usize, c: usize, mut done: bool, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    if is_valid(r, c, queens) {
        queens.push(Queen::new(r, c));
        for k in 0..size {
            done = done || attempt(size, r + 1, k, done, queens);
        }
        if !done {
            queens.pop();
        }
        return done;
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let r = queens.len();
    (0..size).any(|c| attempt(size, r, c, false, queens))
}
