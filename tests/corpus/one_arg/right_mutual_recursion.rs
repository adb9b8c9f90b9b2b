// expect: passed
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    let mut row = 0;
    while row < board.size() {
        try_square(board, row, col);
        row += 1;
    }
}

fn try_square(board: &mut Board, row: usize, col: usize) {
    if !board.can_place(row, col) {
        return;
    }
    board.place(row, col);
    print_solutions(board, col + 1);
    board.remove(row, col);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
