// expect: failed wrong_argument
// Carries the current row into the next column in place of 0.
use board::Board;

fn next_column(board: &Board, col: usize, row: usize) {
    let mut mine = board.clone();
    mine.place(row, col);
    print_solutions(&mut mine, col + 1, row); // <- here
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col < board.size() {
        if row < board.size() {
            if board.can_place(row, col) {
                next_column(board, col, row); // <- here
            }
            print_solutions(board, col, row + 1);
        }
    } else {
        board.display();
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
