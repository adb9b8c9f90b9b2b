// expect: failed missing_undo|wrong_undo|bad_base_case|off_by_one
// Its own row flag is never cleared, and it displays with the last column still empty.

use board::Board;

fn go(board: &mut Board, c: usize, used: &mut [bool; 32]) {
    if c + 1 == board.size() { // <- here
        board.display();
        return;
    }
    for r in 0..board.size() {
        if used[r] {
            continue;
        }
        if board.can_place(r, c) {
            used[r] = true; // <- here
            board.place(r, c);
            go(board, c + 1, used); // <- here
            board.remove(r, c); // <- here
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut used = [false; 32];
    for q in board.queens() {
        used[q.row] = true;
    }
    go(board, col, &mut used);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
