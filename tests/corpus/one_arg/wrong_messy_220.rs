// expect: failed wrong_undo|bad_base_case
// Removes the queen before the recursive call, and the base case does not return.

use board::Board;

fn test_square(board: &mut Board, r: usize, c: usize) -> bool {
    if board.can_place(r, c) {
        board.place(r, c);
        board.remove(r, c); // <- here
        return true;
    }
    return false;
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() { // <- here
        board.display(); // <- here
    } // <- here
    for r in 0..board.size() {
        if test_square(board, r, col) {
            print_solutions(board, col + 1); // <- here
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
