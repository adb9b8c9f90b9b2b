// expect: failed repeated_work
// Every call loops over all the columns too, so each solution comes in every order.
use board::Board;

fn n_queen(board: &mut Board, left: usize) {
    if left == 0 {
        board.display();
        return;
    }
    for i in 0..board.size() { // <- here
        for j in 0..board.size() { // <- here
            if board.can_place(i, j) {
                board.place(i, j);
                n_queen(board, left - 1); // <- here
                board.remove(i, j);
            }
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let remaining = board.size() - col;
    n_queen(board, remaining);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
