// expect: passed
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    let mut rows: Vec<usize> = (0..board.size()).collect();
    rows.sort_by_key(|row| row.abs_diff(board.size() / 2));
    for row in rows {
        if board.can_place(row, col) {
            board.place(row, col);
            print_solutions(board, col + 1);
            board.remove(row, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
