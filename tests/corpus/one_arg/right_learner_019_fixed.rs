// expect: passed
use board::Board;

fn put(board: &mut Board, r: usize, c: usize) -> bool {
    if board.can_place(r, c) {
        board.place(r, c);
        return true;
    }
    false
}

fn take(board: &mut Board, r: usize, c: usize) -> bool {
    if board.queens().iter().any(|q| q.row == r && q.col == c) {
        board.remove(r, c);
        return true;
    }
    false
}

fn finish(board: &mut Board, col: usize) -> bool {
    if col >= board.size() {
        return true;
    }
    for r in 0..board.size() {
        if put(board, r, col) {
            if finish(board, col + 1) {
                return true;
            }
            take(board, r, col);
        }
    }
    false
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col >= board.size() {
        board.display();
        return;
    } else {
        for r in 0..board.size() {
            if put(board, r, col) {
                print_solutions(board, col + 1);
            }
            take(board, r, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
