// expect: failed first_choice_only|missing_undo|wrong_argument|bad_base_case
// Tries only row 0, recurses whether or not a queen went down, and never removes.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col >= board.size() {
        board.display();
        return;
    } else {
        for r in 0..board.size() {
            if board.can_place(r, col) {
                board.place(r, col); // <- here
            }
            return print_solutions(board, col + 1); // <- here
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
