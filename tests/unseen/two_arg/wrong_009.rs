// expect: failed backs_up_by_calling|runaway_recursion|wrong_undo
// Running out of rows or finding a solution calls back into the previous column, so no call returns until the end.
use board::Board;

fn retreat(board: &mut Board, col: usize) {
    if let Some(&q) = board.queens().last() {
        board.remove(q.row, q.col); // <- here
        print_solutions(board, col - 1, q.row + 1); // <- here
    }
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
        retreat(board, col); // <- here
    } else if row == board.size() {
        retreat(board, col); // <- here
    } else if board.can_place(row, col) {
        board.place(row, col);
        print_solutions(board, col + 1, 0); // <- here
    } else {
        print_solutions(board, col, row + 1);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
