// expect: failed wrong_argument|bad_base_case|wrong_undo
// It goes to the next column even when no queen went down, and removes the queen before the call.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col >= board.size() {
        board.display();
        return;
    }
    for a in 0..board.size() {
        let good = board.can_place(a, col);
        if good {
            board.place(a, col);
            board.remove(a, col); // <- here
        } // <- here
        print_solutions(board, col + 1); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
