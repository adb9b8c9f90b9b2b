// expect: failed state_survives
// A global flag stays true after the first solved puzzle.
use board::Queen;
use board::given::is_valid;

static mut FINISHED: bool = false; // <- here

fn dfs(n: usize, queens: &mut Vec<Queen>) {
    let k = queens.len();
    if k == n {
        unsafe {
            FINISHED = true; // <- here
        }
        return;
    }
    for j in 0..n {
        if is_valid(k, j, queens) {
            queens.push(Queen::new(k, j));
            dfs(n, queens);
            if unsafe { FINISHED } {
                return;
            }
            queens.pop();
        }
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    dfs(size, queens); // <- here
    unsafe { FINISHED } // <- here
}
