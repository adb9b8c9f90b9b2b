// expect: failed first_choice_only
use board::Board;

fn search(board: &mut Board, col: usize) -> bool {
    if col == board.size() {
        board.display();
        return true;
    }
    for row in 0..board.size() {
        if board.can_place(row, col) {
            board.place(row, col);
            let done = search(board, col + 1);
            board.remove(row, col);
            if done {
                return true;
            }
        }
    }
    false
}

pub fn solve(board: &mut Board) {
    search(board, 0);
}
