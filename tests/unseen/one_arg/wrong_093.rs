// expect: failed wrong_argument|bad_base_case|off_by_one|unchecked_place|repeated_work
// It goes on to the next column even when no queen was placed, and the first call starts at column 1.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col >= board.size() { // <- here
        board.display();
        return;
    }
    for line in 0..board.size() {
        let mut i_placed = false;
        if board.can_place(line, col) {
            board.place(line, col);
            i_placed = true;
        } // <- here
        print_solutions(board, col + 1); // <- here
        if i_placed {
            board.remove(line, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    let first_column = 1; // <- here
    print_solutions(board, first_column); // <- here
}
