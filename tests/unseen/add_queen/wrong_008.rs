// expect: failed state_survives
// The solved flag is a static that is never set back, so a second search stops at once.
use board::Queen;
use board::given::is_valid;

static mut SOLVED: bool = false; // <- here

fn backtrack(n: usize, k: usize, qs: &mut Vec<Queen>) {
    if k == n {
        unsafe {
            SOLVED = true; // <- here
        }
        return;
    }
    for j in 0..n {
        if is_valid(k, j, qs) {
            qs.push(Queen::new(k, j));
            backtrack(n, k + 1, qs);
            if unsafe { SOLVED } { // <- here
                return;
            }
            qs.pop();
        }
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool { // <- here
    let k = queens.len(); // <- here
    backtrack(size, k, queens); // <- here
    unsafe { SOLVED } // <- here
}

fn main() {
    let mut v = vec![];
    if add_queen(8, &mut v) {
        println!("{:?}", v);
    }
}
