// expect: failed wrong_attack_test|off_by_one
// The diagonal scans stop before column 0.
use board::Board;

fn clear_left(g: &Vec<Vec<bool>>, r: usize, c: usize) -> bool {
    let n = g.len();
    for k in 0..c {
        if g[r][k] {
            return false;
        }
    }
    for d in 1..c { // <- here
        if r >= d && g[r - d][c - d] {
            return false;
        }
        if r + d < n && g[r + d][c - d] {
            return false;
        }
    }
    true
}

fn queens(board: &mut Board, g: &mut Vec<Vec<bool>>, c: usize) {
    if c == g.len() {
        board.display();
        return;
    }
    for r in 0..g.len() {
        if clear_left(g, r, c) { // <- here
            g[r][c] = true;
            board.place(r, c);
            queens(board, g, c + 1);
            board.remove(r, c);
            g[r][c] = false;
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut g = vec![vec![false; board.size()]; board.size()];
    for q in board.queens() {
        g[q.row][q.col] = true;
    }
    queens(board, &mut g, col);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
