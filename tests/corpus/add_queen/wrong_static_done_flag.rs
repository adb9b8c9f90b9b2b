// expect: failed state_survives
use board::Queen;
use board::given::is_valid;

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

static DONE: AtomicBool = AtomicBool::new(false); // <- here

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        DONE.store(true, SeqCst);
    }
    if DONE.load(SeqCst) {
        return true;
    }
    let row = queens.len();
    for col in 0..size {
        if is_valid(row, col, queens) {
            queens.push(Queen::new(row, col));
            if add_queen(size, queens) {
                return true;
            }
            queens.pop();
        }
    }
    false
}
