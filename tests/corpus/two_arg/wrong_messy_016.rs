// expect: failed backs_up_by_calling|first_choice_only|missing_undo
// When the rows run out it lifts the last queen and calls itself for the column before, and it stops at the first solution.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
        return; // <- here
    }
    if row == board.size() {
        if col == 0 {
            return;
        }
        let prev_row = board.queens()[col - 1].row; // <- here
        board.remove(prev_row, col - 1); // <- here
        return print_solutions(board, col - 1, prev_row + 1); // <- here
    }
    if board.can_place(row, col) {
        board.place(row, col); // <- here
        return print_solutions(board, col + 1, 0); // <- here
    }
    return print_solutions(board, col, row + 1);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
