// expect: failed hard_coded
use board::Board;

fn search(board: &mut Board, col: usize, used: &mut [bool; 8]) {
    if col == board.size() {
        board.display();
        return;
    }
    for row in 0..board.size() {
        if !used[row] && board.can_place(row, col) {
            used[row] = true;
            board.place(row, col);
            search(board, col + 1, used);
            board.remove(row, col);
            used[row] = false;
        }
    }
}

pub fn solve(board: &mut Board) {
    search(board, 0, &mut [false; 8]);
}
