// expect: failed missing_undo|wrong_undo
// One copy of the board serves all the rows, so earlier tries stay on it.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if board.queens().len() == n {
        board.display();
        return;
    }
    // work on a copy so nothing has to be removed
    let mut new_board = board.clone(); // <- here
    for i in 0..n { // <- here
        if new_board.can_place(i, col) { // <- here
            new_board.place(i, col); // <- here
            print_solutions(&mut new_board, col + 1); // <- here
        } // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
