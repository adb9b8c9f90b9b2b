// expect: failed bad_base_case|wrong_undo|wrong_argument
// Displays before the last queen is placed, and removes from the next column instead of this one.

use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    let mut c = col;
    if c == n {
        return; // <- here
    }
    for r in 0..n {
        if board.can_place(r, c) {
            if c == n - 1 { // <- here
                board.display(); // <- here
            }
            board.place(r, c); // <- here
            c += 1; // <- here
            print_solutions(board, c);
            board.remove(r, c); // <- here
            c -= 1; // <- here
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
