// expect: failed state_survives
// The solved flag is a static that is never reset.
use board::Queen;
use board::given::is_valid;

static mut SOLVED: bool = false; // <- here

fn search(n: usize, placed: &mut Vec<Queen>) {
    if placed.len() == n {
        unsafe {
            SOLVED = true; // <- here
        }
        return;
    }
    let y = placed.len();
    for x in 0..n {
        if is_valid(y, x, placed) {
            placed.push(Queen::new(y, x));
            search(n, placed);
            if unsafe { SOLVED } { // <- here
                return;
            }
            placed.pop();
        }
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool { // <- here
    search(size, queens); // <- here
    unsafe { SOLVED } // <- here
}
