// expect: failed not_recursive
use board::Board;

pub fn solve(board: &mut Board) {
    let mut row = 0;
    loop {
        let col = board.queens().len();
        if col == board.size() {
            board.display();
        } else if row < board.size() {
            if board.can_place(row, col) {
                board.place(row, col);
                row = 0;
            } else {
                row += 1;
            }
            continue;
        }
        let Some(&last) = board.queens().last() else {
            return;
        };
        board.remove(last.row, last.col);
        row = last.row + 1;
    }
}
