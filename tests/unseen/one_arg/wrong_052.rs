// expect: failed underflow
// The upward diagonal walk steps an unsigned index below zero.
use board::Board;

fn occupied(board: &Board, r: usize, c: usize) -> bool {
    board.queens().iter().any(|q| q.row == r && q.col == c)
}

fn safe(board: &Board, row: usize, col: usize) -> bool {
    for c in 0..col {
        if occupied(board, row, c) || occupied(board, row + (col - c), c) {
            return false;
        }
    }
    let mut i = row; // <- here
    let mut j = col; // <- here
    while i >= 0 && j >= 0 { // <- here
        if occupied(board, i, j) {
            return false;
        }
        i -= 1; // <- here
        j -= 1; // <- here
    }
    true
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        return board.display();
    }
    for row in 0..board.size() {
        if safe(board, row, col) {
            board.place(row, col);
            print_solutions(board, col + 1);
            board.remove(row, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
