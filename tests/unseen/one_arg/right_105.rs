// expect: passed
// Nothing is wrong: the global counter only numbers the solutions.
use board::Board;

static mut COUNT: u64 = 0;

fn toggle(board: &mut Board, r: usize, c: usize) {
    if board.queens().iter().any(|q| q.row == r && q.col == c) {
        board.remove(r, c)
    } else {
        board.place(r, c)
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if !(col < board.size()) {
        unsafe {
            COUNT += 1;
        }
        board.display();
        return;
    }
    let mut i = 1;
    while i <= board.size() {
        if board.can_place(i - 1, col) {
            toggle(board, i - 1, col);
            print_solutions(board, col + 1);
            toggle(board, i - 1, col);
        }
        i += 1;
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
