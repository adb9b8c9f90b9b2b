// expect: failed missing_undo|wrong_undo
// The falling diagonal stays marked after the queen is taken back.
use board::Queen;

fn rec(r: usize, n: usize, cl: &mut Vec<bool>, ld: &mut Vec<bool>, rd: &mut Vec<bool>, ans: &mut Vec<Queen>) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        if cl[c] || ld[r + n - c] || rd[r + c] {
            continue;
        }
        cl[c] = true;
        ld[r + n - c] = true;
        rd[r + c] = true; // <- here
        ans.push(Queen::new(r, c));
        if rec(r + 1, n, cl, ld, rd, ans) {
            return true;
        }
        ans.pop(); // <- here
        cl[c] = false; // <- here
        ld[r + n - c] = false; // <- here
        rd[r + c] = true; // <- here
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut cl = vec![false; size];
    let mut ld = vec![false; 2 * size];
    let mut rd = vec![false; 2 * size];
    for q in queens.iter() {
        cl[q.col] = true;
        ld[q.row + size - q.col] = true;
        rd[q.row + q.col] = true;
    }
    rec(queens.len(), size, &mut cl, &mut ld, &mut rd, queens)
}
