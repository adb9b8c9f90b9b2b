// expect: failed backs_up_by_calling
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
    }
    if col == board.size() || row == board.size() {
        if let Some(&last) = board.queens().last() {
            board.remove(last.row, last.col);
            print_solutions(board, col - 1, last.row + 1); // <- here
        }
    } else if board.can_place(row, col) {
        board.place(row, col);
        print_solutions(board, col + 1, 0);
    } else {
        print_solutions(board, col, row + 1);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
