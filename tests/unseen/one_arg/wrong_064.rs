// expect: failed first_choice_only|missing_undo|wrong_argument|bad_base_case
// The call is after the loop, so only the first safe row is used, empty columns go on, and nothing is removed.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display(); // <- here
        return;
    }
    let mut done = false;
    let mut r = 0;
    while r < board.size() && !done { // <- here
        if board.can_place(r, col) {
            board.place(r, col); // <- here
            println!("queen at {},{}", r, col); // <- here
            done = true; // <- here
        }
        r += 1;
    }
    print_solutions(board, col + 1); // <- here
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
