// expect: passed
use board::Board;

pub fn print_solutions(board: &mut Board, _: usize) {
    let col = board.queens().len();
    for row in 0..board.size() {
        if board.can_place(row, col) {
            board.place(row, col);
            if col + 1 == board.size() {
                board.display();
            } else {
                print_solutions(board, 0);
            }
            board.remove(row, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
