// expect: failed wrong_undo|missing_undo
// The queen is removed once after the loop, not after each try.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    let mut where_i_put_it: i32 = -1;
    for r in 0..board.size() {
        if board.can_place(r, col) {
            board.place(r, col); // <- here
            where_i_put_it = r as i32;
            print_solutions(board, col + 1); // <- here
        } // <- here
    }
    if where_i_put_it != -1 { // <- here
        board.remove(where_i_put_it as usize, col); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
