// expect: failed state_survives|missing_undo
// The queen count is a static that is never reset, and it is not lowered when a queen is popped.
use board::Queen;
use board::given::is_valid;
use std::sync::atomic::{AtomicUsize, Ordering};

static NUM_QUEENS: AtomicUsize = AtomicUsize::new(0); // <- here

fn add(r: usize, c: usize, queens: &mut Vec<Queen>) {
    queens.push(Queen::new(r, c));
    NUM_QUEENS.fetch_add(1, Ordering::SeqCst); // <- here
}

fn del(queens: &mut Vec<Queen>) { // <- here
    queens.pop(); // <- here
} // <- here

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if NUM_QUEENS.load(Ordering::SeqCst) >= size { // <- here
        return true;
    }
    let r = queens.len();
    for c in 0..size {
        if is_valid(r, c, queens) {
            add(r, c, queens);
            if add_queen(size, queens) {
                return true;
            }
            del(queens); // <- here
        }
    }
    false
}
