// expect: failed wrong_undo|wrong_attack_test|result_dropped
// Unmarking also frees squares that other queens attack, and the result of the search is replaced by true.
use board::Queen;

fn mark(g: &mut Vec<Vec<bool>>, r: usize, c: usize, val: bool) {
    let n = g.len();
    for d in 1..n - r {
        g[r + d][c] = val; // <- here
        if c + d < n {
            g[r + d][c + d] = val; // <- here
        }
        if c >= d {
            g[r + d][c - d] = val; // <- here
        }
    }
}

fn search(g: &mut Vec<Vec<bool>>, out: &mut Vec<Queen>) -> bool {
    let r = out.len();
    if r == g.len() {
        return true;
    }
    for c in 0..g.len() {
        if !g[r][c] {
            mark(g, r, c, true);
            out.push(Queen::new(r, c));
            if search(g, out) {
                return true;
            }
            out.pop();
            mark(g, r, c, false); // <- here
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut g = vec![vec![false; size]; size];
    for q in queens.iter() {
        mark(&mut g, q.row, q.col, true);
    }
    search(&mut g, queens); // <- here
    true // <- here
}
