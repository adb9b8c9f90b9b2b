// expect: passed
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;
use std::sync::atomic::{AtomicUsize, Ordering};

static CALLS: AtomicUsize = AtomicUsize::new(0);

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    CALLS.fetch_add(1, Ordering::Relaxed);
    let had = solutions.len();
    if row == size {
        solutions.push(queens.clone());
    } else {
        queens.push(Queen::new(row, 0));
        for c in col..size {
            queens[row].col = c;
            if is_valid(row, c, &queens[0..row]) {
                let _ = add_queen_from(size, row + 1, 0, queens, solutions);
            }
        }
        queens.pop();
    }
    had != solutions.len()
}
