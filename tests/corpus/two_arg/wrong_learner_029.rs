// expect: failed first_choice_only|missing_undo
// Tries the next row only when this one is unsafe, and never removes.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
    } else {
        if board.can_place(row, col) {
            board.place(row, col); // <- here
            print_solutions(board, col + 1, 0); // <- here
        } else if row < board.size() - 1 { // <- here
            print_solutions(board, col, row + 1); // <- here
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
