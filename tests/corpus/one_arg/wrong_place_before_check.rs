// expect: failed unchecked_place
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    for row in 0..board.size() {
        board.place(row, col); // <- here
        if board.can_place(row, col) {
            print_solutions(board, col + 1);
        }
        board.remove(row, col);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
