// expect: failed missing_undo
use board::Board;

fn go(board: &mut Board, col: usize, used: &mut Vec<bool>) {
    if col == board.size() {
        board.display();
        return;
    }
    for row in 0..board.size() {
        if !used[row] && board.can_place(row, col) {
            used[row] = true; // <- here
            board.place(row, col);
            go(board, col + 1, used);
            board.remove(row, col);
        }
    }
}
pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    go(board, col, &mut vec![false; n]);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
