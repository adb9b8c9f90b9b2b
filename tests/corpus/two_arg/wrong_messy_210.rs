// expect: failed wrong_argument
// The call for the next row passes row and column in the board's order.

use board::Board;

fn attempt(b: &mut Board, r: usize, c: usize) {
    if b.can_place(r, c) {
        b.place(r, c);
        print_solutions(b, c + 1, 0);
        b.remove(r, c);
    }
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let n = board.size();
    match (col >= n, row >= n) {
        (true, _) => board.display(),
        (false, true) => {}
        (false, false) => {
            attempt(board, row, col);
            print_solutions(board, row + 1, col); // <- here
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
