// expect: passed
use board::Board;

fn put(b: &mut Board, r: usize, c: usize) -> bool {
    if r >= b.size() || c >= b.size() {
        return false;
    } else if b.can_place(r, c) == false {
        return false;
    } else {
        b.place(r, c);
        return true;
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
    }
    for r in 0..=board.size() {
        if put(board, r, col) {
            print_solutions(board, col + 1);
            board.remove(r, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
