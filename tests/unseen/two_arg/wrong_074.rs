// expect: failed wrong_argument
// The next column starts at this row, not at row 0.
use board::Board;

fn with_queen(board: &mut Board, col: usize, row: usize) {
    board.place(row, col);
    print_solutions(board, col + 1, row); // <- here
    board.remove(row, col);
}

fn without_queen(board: &mut Board, col: usize, row: usize) {
    print_solutions(board, col, row + 1);
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let n = board.size();
    if col == n {
        board.display();
    } else if row < n {
        if board.can_place(row, col) {
            with_queen(board, col, row); // <- here
        }
        without_queen(board, col, row);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
