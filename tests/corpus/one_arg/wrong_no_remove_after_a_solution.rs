// expect: failed missing_undo
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    for row in 0..board.size() {
        if board.can_place(row, col) {
            board.place(row, col);
            if col + 1 == board.size() {
                board.display();
                continue; // <- here
            }
            print_solutions(board, col + 1);
            board.remove(row, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
