// expect: failed wrong_argument|wrong_undo
// The column is increased in place, so the removal and later rows use the wrong one.
use board::Board;

pub fn print_solutions(board: &mut Board, mut col: usize) {
    let n = board.size();
    if col == n {
        board.display();
        return;
    }
    for row in 0..n {
        if board.can_place(row, col) {
            board.place(row, col);
            col += 1; // <- here
            print_solutions(board, col); // <- here
            board.remove(row, col); // <- here
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
