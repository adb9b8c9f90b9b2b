// expect: failed unchecked_place
// The answer of can_place is thrown away.
use board::Board;

fn try_place(board: &mut Board, row: usize, col: usize) -> bool {
    board.can_place(row, col); // <- here
    board.place(row, col); // <- here
    true // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    match col == board.size() {
        true => board.display(),
        false => {
            for row in 0..board.size() {
                if try_place(board, row, col) { // <- here
                    print_solutions(board, col + 1);
                    board.remove(row, col);
                }
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
