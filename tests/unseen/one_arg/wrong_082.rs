// expect: failed underflow|off_by_one
// The unsigned row counter is lowered past zero.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let size = board.size();
    if col == size {
        board.display();
        return;
    }
    let mut r = size - 1; // <- here
    while r >= 0 { // <- here
        let fine = board.can_place(r, col);
        if fine {
            board.place(r, col);
            print_solutions(board, col + 1);
            board.remove(r, col);
        }
        r -= 1; // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
