// expect: failed loops_over_rows
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, mut row: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    while row < board.size() && !board.can_place(row, col) { // <- here
        row += 1;
    }
    if row == board.size() {
        return;
    }
    if board.can_place(row, col) {
        board.place(row, col);
        print_solutions(board, col + 1, 0);
        board.remove(row, col);
    }
    print_solutions(board, col, row + 1);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
