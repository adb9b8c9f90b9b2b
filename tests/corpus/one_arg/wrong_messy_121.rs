// expect: failed repeated_work
// Loops over the columns too, so each solution is reached in every order.

use board::Board;

fn count_queens(board: &Board) -> usize {
    let mut cnt = 0;
    for _q in board.queens() {
        cnt += 1;
    }
    cnt
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if count_queens(board) == n {
        board.display();
        return;
    }
    for j in 0..n { // <- here
        for i in 0..n {
            if board.can_place(i, j) {
                board.place(i, j);
                print_solutions(board, col + 1); // <- here
                board.remove(i, j);
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
