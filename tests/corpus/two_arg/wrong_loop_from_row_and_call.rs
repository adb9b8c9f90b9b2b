// expect: failed repeated_work
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    if row == board.size() { return; }
    for r in row..board.size() { // <- here
        if board.can_place(r, col) {
            board.place(r, col);
            print_solutions(board, col + 1, 0);
            board.remove(r, col);
        }
    }
    print_solutions(board, col, row + 1);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
