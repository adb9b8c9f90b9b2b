// expect: failed state_survives
// Gathers solutions in a thread-local list that is copied out but never emptied.
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;
use std::cell::RefCell;

thread_local! {
    static RESULTS: RefCell<Vec<Vec<Queen>>> = RefCell::new(vec![]); // <- here
}

fn dfs(n: usize, i: usize, j: usize, state: &mut Vec<Queen>) {
    if i == n {
        RESULTS.with(|res| res.borrow_mut().push(state.clone())); // <- here
    } else if j < n {
        if is_valid(i, j, state) {
            state.push(Queen::new(i, j));
            dfs(n, i + 1, 0, state);
            state.pop();
        }
        dfs(n, i, j + 1, state);
    }
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    dfs(size, row, col, queens); // <- here
    let res = RESULTS.with(|res| res.borrow().clone()); // <- here
    for s in &res {
        solutions.push(s.clone());
    }
    res.len() > 0
}
