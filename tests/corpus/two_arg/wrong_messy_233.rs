// expect: failed bad_base_case|wrong_argument|missing_undo
// Running out of rows moves on to the next column, and no queen is removed.

use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let N = board.size();
    if col == N {
        println!("solution:");
        board.display();
        return;
    }
    if row == N { // <- here
        // wrap around
        print_solutions(board, col + 1, 0); // <- here
        return;
    }
    if board.can_place(row, col) == true {
        board.place(row, col);
        print_solutions(board, col + 1, 0); // <- here
    } // <- here
    print_solutions(board, col, row + 1);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
