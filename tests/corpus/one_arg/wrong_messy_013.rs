// expect: failed unchecked_place|wrong_undo|bad_base_case
// Places before it checks, and the base case displays without returning.
use board::Board;

fn try_row(board: &mut Board, row: usize, col: usize) {
    board.place(row, col); // <- here
    if board.can_place(row, col) { // <- here
        print_solutions(board, col + 1);
    }
    board.remove(row, col); // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if board.size() == col { // <- here
        board.display(); // <- here
    } // <- here
    (0..board.size()).for_each(|row| try_row(board, row, col));
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
