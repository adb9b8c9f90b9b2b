// expect: failed missing_undo
use board::Board;

struct Used { rows: Vec<bool>, up: Vec<bool>, down: Vec<bool> }
fn go(b: &mut Board, c: usize, u: &mut Used) {
    let n = b.size();
    if c == n {
        b.display();
        return;
    }
    for r in 0..n {
        if !u.rows[r] && !u.up[r + c] && !u.down[r + n - c] {
            u.rows[r] = true;
            u.up[r + c] = true;
            u.down[r + n - c] = true; // <- here
            b.place(r, c);
            go(b, c + 1, u);
            b.remove(r, c);
            u.rows[r] = false;
            u.up[r + c] = false;
        }
    }
}
pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    go(board, col, &mut Used { rows: vec![false; n], up: vec![false; 2 * n + 1], down: vec![false; 2 * n + 1] });
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
