// expect: failed first_choice_only
// The next row is tried only when the put helper fails.
use board::Board;

fn put(board: &mut Board, row: usize, col: usize) -> bool {
    let ok = board.can_place(row, col);
    if ok {
        board.place(row, col);
    }
    ok
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let n = board.size();
    match (col == n, row == n) {
        (true, _) => board.display(),
        (false, true) => {}
        (false, false) => {
            if put(board, row, col) {
                print_solutions(board, col + 1, 0);
                board.remove(row, col); // <- here
            } else { // <- here
                print_solutions(board, col, row + 1); // <- here
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
