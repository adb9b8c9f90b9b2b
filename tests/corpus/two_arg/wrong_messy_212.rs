// expect: failed first_choice_only|off_by_one|bad_base_case
// Tries the next row only if this one led nowhere, and lets the row reach the size.

use board::Board;

fn go(board: &mut Board, c: usize, r: usize) -> bool {
    if c == board.size() {
        board.display();
        return true;
    }
    if r > board.size() { // <- here
        return false;
    }
    let mut hit = false;
    if board.can_place(r, c) {
        board.place(r, c);
        hit = go(board, c + 1, 0);
        board.remove(r, c);
    }
    hit || go(board, c, r + 1) // <- here
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    go(board, col, row);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
