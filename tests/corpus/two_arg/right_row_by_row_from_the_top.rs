// expect: passed
use board::Board;

fn search(board: &mut Board, row: usize, cols_left: usize) {
    if row == board.size() {
        board.display();
    } else if let Some(col) = cols_left.checked_sub(1) {
        let size = board.size();
        if board.can_place(row, col) {
            board.place(row, col);
            search(board, row + 1, size);
            board.remove(row, col);
        }
        search(board, row, col);
    }
}

pub fn solve(board: &mut Board) {
    let size = board.size();
    search(board, 0, size);
}
