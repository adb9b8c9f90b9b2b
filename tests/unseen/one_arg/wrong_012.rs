// expect: failed bad_base_case
// The board is displayed at the end of every call, full or not.
use board::Board;

fn try_all(board: &mut Board, c: usize) {
    for r in (0..board.size()).rev() {
        if board.can_place(r, c) {
            board.place(r, c);
            print_solutions(board, c + 1);
            board.remove(r, c);
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let more = col < board.size();
    if more { // <- here
        try_all(board, col); // <- here
    } // <- here
    board.display(); // <- here
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
