// expect: failed wrong_attack_test|unchecked_place
// The sets do not know the given queens, and both diagonals share one set.
use board::Queen;
use std::collections::HashSet;

fn dfs(r: i32, n: i32, cols: &mut HashSet<i32>, diag: &mut HashSet<i32>, path: &mut Vec<Queen>) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        if cols.contains(&c) || diag.contains(&(r + c)) || diag.contains(&(r - c)) { // <- here
            continue;
        }
        cols.insert(c);
        diag.insert(r + c); // <- here
        diag.insert(r - c); // <- here
        path.push(Queen::new(r as usize, c as usize));
        if dfs(r + 1, n, cols, diag, path) {
            return true;
        }
        path.pop();
        cols.remove(&c);
        diag.remove(&(r + c)); // <- here
        diag.remove(&(r - c)); // <- here
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut cols = HashSet::new(); // <- here
    let mut diag = HashSet::new(); // <- here
    dfs(queens.len() as i32, size as i32, &mut cols, &mut diag, queens) // <- here
}
