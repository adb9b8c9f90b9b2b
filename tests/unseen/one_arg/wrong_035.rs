// expect: failed missing_undo
// The last column's queen is displayed and then left on the board.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let last = board.size() - 1;
    if col > last {
        board.display();
        return;
    }
    for rw in 0..=last {
        if board.can_place(rw, col) {
            board.place(rw, col); // <- here
            if col == last {
                board.display(); // <- here
            } else { // <- here
                print_solutions(board, col + 1);
                board.remove(rw, col); // <- here
            } // <- here
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
