// expect: failed missing_undo|wrong_undo
// One of the two diagonal sets keeps its entry after the queen is popped.
use board::Queen;
use std::collections::HashSet;

fn dfs(n: i32, r: i32, cols: &mut HashSet<i32>, pos_diag: &mut HashSet<i32>, neg_diag: &mut HashSet<i32>, res: &mut Vec<Queen>) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        if cols.contains(&c) || pos_diag.contains(&(r + c)) || neg_diag.contains(&(r - c)) {
            continue;
        }
        cols.insert(c);
        pos_diag.insert(r + c);
        neg_diag.insert(r - c); // <- here
        res.push(Queen::new(r as usize, c as usize));
        if dfs(n, r + 1, cols, pos_diag, neg_diag, res) {
            return true;
        }
        cols.remove(&c); // <- here
        pos_diag.remove(&(r + c)); // <- here
        res.pop(); // <- here
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut cols = HashSet::new();
    let mut pos_diag = HashSet::new();
    let mut neg_diag = HashSet::new();
    for q in queens.iter() {
        cols.insert(q.col as i32);
        pos_diag.insert((q.row + q.col) as i32);
        neg_diag.insert(q.row as i32 - q.col as i32);
    }
    dfs(size as i32, queens.len() as i32, &mut cols, &mut pos_diag, &mut neg_diag, queens)
}
