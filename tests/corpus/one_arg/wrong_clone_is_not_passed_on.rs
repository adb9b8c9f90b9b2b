// expect: failed wrong_argument
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    for row in 0..board.size() {
        if board.can_place(row, col) {
            let mut copy = board.clone();
            copy.place(row, col);
            print_solutions(board, col + 1); // <- here
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
