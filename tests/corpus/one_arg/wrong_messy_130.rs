// expect: failed wrong_argument
// The column counter is raised for each queen placed and never lowered.

use board::Board;

fn backtrack(board: &mut Board, mut depth: usize) {
    if depth >= board.size() {
        board.display();
        return;
    }
    let here = depth;
    for i in 0..board.size() {
        if board.can_place(i, here) {
            board.place(i, here);
            depth += 1; // <- here
            backtrack(board, depth); // <- here
            board.remove(i, here); // <- here
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    backtrack(board, col)
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
