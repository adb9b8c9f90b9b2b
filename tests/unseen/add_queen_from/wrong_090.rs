// expect: failed state_survives|result_dropped|wrong_result
// The results gather in a global list that is never emptied, and it replaces what the caller had.
use board::Queen;
use board::given::is_valid;
use std::cell::RefCell;

thread_local! {
    static RESULTS: RefCell<Vec<Vec<Queen>>> = RefCell::new(Vec::new()); // <- here
}

fn backtrack(n: usize, first: usize, path: Vec<Queen>) {
    if path.len() == n {
        RESULTS.with(|r| r.borrow_mut().push(path)); // <- here
        return;
    }
    for c in first..n {
        if is_valid(path.len(), c, &path) {
            backtrack(n, 0, [path.clone(), vec![Queen::new(path.len(), c)]].concat());
        }
    }
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    backtrack(size, col, queens.clone()); // <- here
    *solutions = RESULTS.with(|r| r.borrow().clone()); // <- here
    !solutions.is_empty() // <- here
}
