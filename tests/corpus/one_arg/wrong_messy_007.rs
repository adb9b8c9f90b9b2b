// expect: failed missing_undo|bad_base_case|off_by_one
// The last queen is never taken back after a display, and the rows stop one short.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let top = board.size();
    if col == top {
        board.display();
        return;
    }
    for spot in 0..top - 1 { // <- here
        if board.can_place(spot, col) {
            board.place(spot, col); // <- here
            if board.queens().len() == top {
                // we got one!!
                board.display(); // <- here
            } else { // <- here
                print_solutions(board, col + 1);
                board.remove(spot, col); // <- here
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
