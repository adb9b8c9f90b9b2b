// expect: failed wrong_undo|wrong_attack_test
// Unmarking a queen's lines also frees squares that other queens attack.
use board::Queen;

fn mark(b: &mut Vec<Vec<bool>>, r: usize, c: usize, v: bool) {
    let n = b.len();
    for i in 0..n {
        for j in 0..n {
            if i == r || j == c || i + j == r + c || i + c == j + r {
                b[i][j] = v; // <- here
            }
        }
    }
}

fn backtrack(b: &mut Vec<Vec<bool>>, queens: &mut Vec<Queen>) -> bool {
    let r = queens.len();
    if r == b.len() {
        return true;
    }
    for c in 0..b.len() {
        if b[r][c] == false { // <- here
            mark(b, r, c, true);
            queens.push(Queen::new(r, c));
            if backtrack(b, queens) {
                return true;
            }
            queens.pop();
            mark(b, r, c, false); // <- here
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut attacked = vec![vec![false; size]; size];
    for q in queens.iter() {
        mark(&mut attacked, q.row, q.col, true);
    }
    backtrack(&mut attacked, queens)
}
