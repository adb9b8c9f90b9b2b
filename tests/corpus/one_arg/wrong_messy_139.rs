// expect: failed wrong_undo|missing_undo|wrong_argument
// Removes once, after the loop, and passes the row plus one as the next column.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    let mut lastRow: i32 = -1;
    for i in 0..board.size() {
        if board.can_place(i, col) {
            board.place(i, col);
            lastRow = i as i32;
            print_solutions(board, i + 1); // <- here
        } // <- here
    }
    if lastRow != -1 { // <- here
        board.remove(lastRow as usize, col); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
