// expect: failed repeated_work|bad_base_case
// The base case does not return, so a full board is displayed again for each row.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let n = board.size();
    let complete = col == n;
    if complete { // <- here
        board.display(); // <- here
    } // <- here
    if row >= n {
        return;
    }
    if !complete && board.can_place(row, col) {
        board.place(row, col);
        print_solutions(board, col + 1, 0);
        board.remove(row, col);
    }
    print_solutions(board, col, row + 1); // <- here
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
