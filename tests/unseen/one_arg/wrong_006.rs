// expect: failed endless_loop|too_much_output|repeated_work|wrong_argument|unchecked_place
// The row only advances when a square is attacked, and the check has its arguments swapped.
use board::Board;

fn attacked(b: &Board, c: usize, r: usize) -> bool {
    !b.can_place(c, r) // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    let mut r = 0;
    while r < board.size() { // <- here
        if attacked(board, col, r) { // <- here
            r += 1; // <- here
        } else { // <- here
            board.place(r, col);
            print_solutions(board, col + 1);
            board.remove(r, col); // <- here
        } // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
