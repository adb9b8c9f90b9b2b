// expect: failed backs_up_by_calling|runaway_recursion|underflow|bad_base_case
// Backs up by calling itself for the previous column, with no stop at column 0.

use board::Board;

fn undo_last(board: &mut Board) -> usize {
    let q = board.queens()[board.queens().len() - 1]; // <- here
    board.remove(q.row, q.col); // <- here
    return q.row;
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
        let r = undo_last(board); // <- here
        print_solutions(board, col - 1, r + 1); // <- here
    } else if row == board.size() { // <- here
        let r = undo_last(board); // <- here
        print_solutions(board, col - 1, r + 1); // <- here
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
