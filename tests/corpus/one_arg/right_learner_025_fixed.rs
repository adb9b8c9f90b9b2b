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
    if col > board.size() - 1 {
        board.display();
        return;
    }
    for i in 0..board.size() {
        let fits = put(board, i, col);
        if fits {
            print_solutions(board, col + 1);
            board.remove(i, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
