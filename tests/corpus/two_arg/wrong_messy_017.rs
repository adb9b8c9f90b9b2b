// expect: failed loops_over_rows|repeated_work
// Keeps the loop over the rows as well as the call for the next row.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let size = board.size();
    if col >= size {
        board.display();
        return;
    }
    let mut r = row;
    while r < size { // <- here
        if board.can_place(r, col) {
            board.place(r, col);
            print_solutions(board, col + 1, 0);
            board.remove(r, col);
        }
        r += 1;
        print_solutions(board, col, r); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
