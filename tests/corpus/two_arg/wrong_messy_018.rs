// expect: failed off_by_one|wrong_undo
// Lets the row reach the size, and removes whether or not it placed.
use board::Board;

fn off_board(board: &Board, row: usize) -> bool {
    return row > board.size(); // <- here
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
    } else if off_board(board, row) { // <- here
        // dead end
    } else {
        let good = board.can_place(row, col);
        if good {
            board.place(row, col);
        }
        if good {
            print_solutions(board, col + 1, 0);
        }
        board.remove(row, col); // <- here
        print_solutions(board, col, row + 1);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
