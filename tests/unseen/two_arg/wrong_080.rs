// expect: failed first_choice_only|bad_base_case|wrong_argument
// An attacked square ends the column, and running out of rows moves on to the next column.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    println!("col {} row {}", col, row);
    if col == board.size() {
        board.display(); // <- here
        return;
    }
    if row == board.size() { // <- here
        return print_solutions(board, col + 1, 0); // <- here
    }
    if board.can_place(row, col) == false { // <- here
        return; // <- here
    }
    board.place(row, col);
    print_solutions(board, col + 1, 0);
    board.remove(row, col);
    print_solutions(board, col, row + 1);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
