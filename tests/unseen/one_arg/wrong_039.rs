// expect: failed missing_undo
// The last column's queen is displayed but never removed.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if col == n {
        board.display();
        return;
    }
    for i in 0..n {
        if board.can_place(i, col) {
            board.place(i, col); // <- here
            if col == n - 1 {
                board.display(); // <- here
            } else { // <- here
                print_solutions(board, col + 1);
                board.remove(i, col); // <- here
            } // <- here
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
