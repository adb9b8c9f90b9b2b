// expect: passed
use board::Board;

fn put(board: &mut Board, r: usize, c: usize) -> bool {
    if board.can_place(r, c) {
        board.place(r, c);
        return true;
    }
    false
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col >= board.size() {
        board.display();
        return;
    }
    for x in 0..board.size() {
        if put(board, x, col) {
            print_solutions(board, col + 1);
            board.remove(x, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
