// expect: failed first_choice_only
// It returns after a safe row, so the later rows are never tried.
use board::Board;

fn next_column(board: &mut Board, col: usize) {
    print_solutions(board, col + 1, 0);
}

fn next_row(board: &mut Board, col: usize, row: usize) {
    print_solutions(board, col, row + 1);
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col >= board.size() {
        board.display();
        return;
    }
    if row >= board.size() {
        return;
    }
    if board.can_place(row, col) {
        board.place(row, col);
        next_column(board, col);
        board.remove(row, col);
        return; // <- here
    }
    next_row(board, col, row);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
