// expect: failed bad_base_case
// The display stands after the loop, so every partial board is shown.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let width = board.size();
    if col < width { // <- here
        for y in 0..width {
            if !board.can_place(y, col) {
                continue;
            }
            board.place(y, col);
            print_solutions(board, col + 1);
            board.remove(y, col);
        }
    } // <- here
    // all rows done
    board.display(); // <- here
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
