// expect: failed wrong_undo|bad_base_case
// The queen is removed before the call, and the display is outside the base case.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col < board.size() {
        for place in 0..board.size() {
            if board.can_place(place, col) {
                board.place(place, col);
                let next = col + 1;
                board.remove(place, col); // <- here
                print_solutions(board, next); // <- here
            }
        }
    } // <- here
    board.display(); // <- here
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
