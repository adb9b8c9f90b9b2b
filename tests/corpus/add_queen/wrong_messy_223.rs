// expect: failed bad_base_case|missing_undo
// There is no base case, and only its own column flag is taken back, not the queen.
use board::Queen;
use board::given::is_valid;

fn dfs(n: usize, row: usize, taken: &mut Vec<bool>, ans: &mut Vec<Queen>) -> bool { // <- here
    let mut ok = false; // <- here
    for j in 0..n { // <- here
        if taken[j] || !is_valid(row, j, ans) {
            continue;
        }
        taken[j] = true;
        ans.push(Queen::new(row, j));
        ok = dfs(n, row + 1, taken, ans);
        if ok {
            break;
        } // <- here
        taken[j] = false; // <- here
    }
    ok
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut taken = vec![false; size];
    for i in 0..queens.len() {
        taken[queens[i].col] = true;
    }
    dfs(size, queens.len(), &mut taken, queens)
}
// The tutor misses this one.
