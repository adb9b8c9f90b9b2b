// expect: failed loops_over_rows
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    if row == board.size() {
        return;
    }
    for row in row..board.size() { // <- here
        if board
            .queens()
            .iter()
            .all(|q| q.row != row && q.row.abs_diff(row) != col - q.col)
        {
            board.place(row, col);
            print_solutions(board, col + 1, 0);
            board.remove(row, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
