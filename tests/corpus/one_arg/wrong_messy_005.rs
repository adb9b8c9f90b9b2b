// expect: failed wrong_undo
// The take helper is declared column first but is called row first.
use board::Board;

fn put_queen(board: &mut Board, y: usize, x: usize) -> bool {
    if board.can_place(y, x) {
        board.place(y, x);
        true
    } else {
        false
    }
}

fn take_queen(board: &mut Board, x: usize, y: usize) -> bool { // <- here
    for q in board.queens().to_vec() {
        if q.row == y && q.col == x { // <- here
            board.remove(y, x); // <- here
            return true;
        }
    }
    false
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let last = board.size();
    if col < last {
        for k in 0..last {
            if put_queen(board, k, col) {
                print_solutions(board, col + 1);
                take_queen(board, k, col); // <- here
            }
        }
    } else {
        board.display();
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
