// expect: failed state_survives|first_choice_only|missing_undo
// A column's row counter is never set back to 0, so a second visit finds no rows left.
use board::Board;

fn advance(board: &mut Board, c: usize, tried: &mut [usize]) {
    if c == tried.len() {
        board.display();
        return;
    } // <- here
    while tried[c] < board.size() { // <- here
        let r = tried[c];
        if board.can_place(r, c) {
            board.place(r, c);
            advance(board, c + 1, tried); // <- here
            board.remove(r, c);
        }
        tried[c] += 1; // <- here
    } // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut tried = vec![0; board.size()];
    advance(board, col, &mut tried);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
