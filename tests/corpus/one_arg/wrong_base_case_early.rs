// expect: failed bad_base_case
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() - 1 { // <- here
        board.display();
        return;
    }
    for row in 0..board.size() {
        if board.can_place(row, col) {
            board.place(row, col);
            print_solutions(board, col + 1);
            board.remove(row, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
