// expect: failed first_choice_only
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    if row == board.size() {
        return;
    }
    if board.can_place(row, col) {
        board.place(row, col);
        print_solutions(board, col + 1, 0);
        board.remove(row, col);
    } else { // <- here
        print_solutions(board, col, row + 1); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
