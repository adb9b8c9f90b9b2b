// expect: failed wrong_undo
// The removal is outside the if, so it also runs for refused squares.

use board::Board;

fn is_complete(b: &Board) -> bool {
    b.queens().len() == b.size()
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if is_complete(board) {
        board.display();
        return;
    }
    let rows: Vec<usize> = (0..board.size()).collect();
    for idx in 0..rows.len() {
        let r = rows[idx];
        if board.can_place(r, col) {
            board.place(r, col);
            print_solutions(board, col + 1);
        } // <- here
        // backtrack
        board.remove(r, col); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
