// expect: failed backs_up_by_calling|runaway_recursion
// Both a dead end and a solution go back a column by a new call.
use board::Board;

fn forward(board: &mut Board, pos: &mut Vec<usize>, col: usize, from: usize) {
    if col == board.size() {
        board.display();
        backward(board, pos, col); // <- here
        return;
    }
    for r in from..board.size() {
        if board.can_place(r, col) {
            board.place(r, col);
            pos[col] = r;
            forward(board, pos, col + 1, 0); // <- here
            return; // <- here
        }
    }
    backward(board, pos, col); // <- here
}

fn backward(board: &mut Board, pos: &mut Vec<usize>, col: usize) {
    if col == 0 {
        return;
    }
    let old = pos[col - 1];
    board.remove(old, col - 1); // <- here
    forward(board, pos, col - 1, old + 1); // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut pos = vec![0; board.size()];
    forward(board, &mut pos, col, 0);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
