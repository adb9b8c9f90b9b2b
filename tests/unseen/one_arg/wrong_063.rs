// expect: failed wrong_argument|bad_base_case
// The first call is made once for each column, so boards with empty columns are displayed.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let size = board.size();
    if col == size { // <- here
        board.display();
    } else {
        let mut row = 0;
        while row != size {
            if board.can_place(row, col) {
                board.place(row, col);
                print_solutions(board, col + 1);
                board.remove(row, col);
            }
            row += 1;
        }
    }
}

pub fn solve(board: &mut Board) {
    for start in 0..board.size() { // <- here
        print_solutions(board, start); // <- here
    }
}
