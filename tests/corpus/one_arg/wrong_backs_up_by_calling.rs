// expect: failed backs_up_by_calling
use board::Board;

fn search(board: &mut Board, col: usize, from: usize) {
    if col == board.size() {
        board.display();
    } else {
        for row in from..board.size() {
            if board.can_place(row, col) {
                board.place(row, col);
                return search(board, col + 1, 0);
            }
        }
    }
    if let Some(&last) = board.queens().last() {
        board.remove(last.row, last.col);
        search(board, col - 1, last.row + 1); // <- here
    }
}

pub fn solve(board: &mut Board) {
    search(board, 0, 0);
}
