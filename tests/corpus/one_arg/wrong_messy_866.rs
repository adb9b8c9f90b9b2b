// expect: failed state_survives|first_choice_only
// The row counter is one global that every level and every search shares.
use board::Board;

static mut ROW: usize = 0; // <- here

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    unsafe {
        while ROW < board.size() { // <- here
            let r = ROW; // <- here
            ROW += 1; // <- here
            if board.can_place(r, col) {
                board.place(r, col);
                print_solutions(board, col + 1); // <- here
                board.remove(r, col);
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
