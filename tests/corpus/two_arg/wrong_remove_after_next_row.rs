// expect: failed missing_undo
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    if row == board.size() {
        return;
    }
    let safe = board.can_place(row, col);
    if safe {
        board.place(row, col);
        print_solutions(board, col + 1, 0);
    }
    print_solutions(board, col, row + 1); // <- here
    if safe {
        board.remove(row, col); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
