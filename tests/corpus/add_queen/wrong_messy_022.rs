// expect: failed state_survives
// A static solved flag stays true, so every later run gives up its search at once.
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;
use std::sync::atomic::{AtomicBool, Ordering};

static SOLVED: AtomicBool = AtomicBool::new(false); // <- here

fn backtrack(n: usize, list: &mut Vec<Queen>) {
    if list.len() == n {
        SOLVED.store(true, Ordering::SeqCst); // <- here
        return;
    }
    let r = list.len();
    for c in 0..n {
        if is_valid(r, c, list) {
            list.push(Queen::new(r, c));
            backtrack(n, list);
            if SOLVED.load(Ordering::SeqCst) { // <- here
                return;
            }
            list.pop();
        }
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool { // <- here
    backtrack(size, queens); // <- here
    SOLVED.load(Ordering::SeqCst) // <- here
}
