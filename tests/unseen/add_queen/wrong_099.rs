// expect: failed state_survives|bad_base_case|missing_undo
// The count of queens is a static that is never reset, and it is not lowered when a queen is popped.
use board::Queen;
use board::given::is_valid;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering;

static PLACED: AtomicUsize = AtomicUsize::new(0); // <- here

fn add(qs: &mut Vec<Queen>, c: usize) {
    let r = qs.len();
    qs.push(Queen::new(r, c));
    PLACED.fetch_add(1, Ordering::SeqCst); // <- here
}

fn del(qs: &mut Vec<Queen>) { // <- here
    qs.pop(); // <- here
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if PLACED.load(Ordering::SeqCst) >= size { // <- here
        return true;
    }
    for c in 0..size {
        if is_valid(queens.len(), c, queens) {
            add(queens, c);
            if add_queen(size, queens) {
                return true;
            }
            del(queens); // <- here
        }
    }
    false
}
