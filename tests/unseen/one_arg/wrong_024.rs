// expect: failed wrong_undo|missing_undo
// The remove comes after the loop, so only one row of a column is ever filled.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        println!("Solution:");
        board.display();
        return;
    }
    let mut where_i_put: i32 = -1;
    for i in 0..board.size() {
        if board.can_place(i, col) {
            board.place(i, col); // <- here
            where_i_put = i as i32;
            print_solutions(board, col + 1); // <- here
        } // <- here
    }
    if where_i_put != -1 { // <- here
        board.remove(where_i_put as usize, col); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
