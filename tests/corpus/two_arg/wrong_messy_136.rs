// expect: failed wrong_undo|missing_undo|off_by_one|bad_base_case
// The queen is removed only after the next row is tried, and the top row is cut off.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    if row == board.size() - 1 { // <- here
        return;
    }
    let mut didPlace = false;
    if board.can_place(row, col) {
        board.place(row, col);
        didPlace = true;
        print_solutions(board, col + 1, 0); // <- here
    }
    print_solutions(board, col, row + 1); // <- here
    if didPlace { // <- here
        board.remove(row, col); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
