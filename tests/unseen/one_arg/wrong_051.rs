// expect: failed missing_undo
// The row is never marked free again.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut used = vec![false; board.size()];
    for q in board.queens() {
        used[q.row] = true;
    }
    permute(board, col, &mut used);
}

fn permute(board: &mut Board, k: usize, used: &mut Vec<bool>) {
    if k == used.len() {
        board.display();
        return;
    }
    for v in 0..used.len() {
        if used[v] {
            continue;
        }
        if board.can_place(v, k) {
            used[v] = true; // <- here
            board.place(v, k);
            permute(board, k + 1, used); // <- here
            board.remove(v, k); // <- here
        } // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
