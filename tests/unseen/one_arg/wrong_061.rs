// expect: failed hard_coded|bad_base_case|wrong_undo
// The goal is fixed at eight queens, and the remove also runs for rows that were refused.
use board::Board;

const MAX_QUEENS: usize = 8; // <- here

fn try_place(b: &mut Board, r: usize, c: usize) -> bool {
    let can = b.can_place(r, c);
    if can {
        b.place(r, c);
    }
    can
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == MAX_QUEENS { // <- here
        board.display();
        return;
    }
    for r in 0..board.size() {
        if try_place(board, r, col) {
            print_solutions(board, col + 1); // <- here
        } // <- here
        board.remove(r, col); // <- here
    }
}

fn main() {
    solve(&mut Board::new(MAX_QUEENS));
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
