// expect: passed
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col >= board.size() {
        board.display();
        return;
    } else {
        for r in 0..board.size() {
            if board.can_place(r, col) {
                board.place(r, col);
                print_solutions(board, col + 1);
                board.remove(r, col);
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
