// expect: failed off_by_one|bad_base_case|missing_undo
// The rows run up to and including the size, the base case is a column late, and nothing is removed.

use board::Board;

fn tryPlace(board: &mut Board, row: usize, col: usize) -> bool {
    let ok = board.can_place(row, col);
    if ok {
        board.place(row, col);
    }
    ok
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if col > n { // <- here
        board.display();
        return;
    }
    let mut i = 0;
    while i <= n { // <- here
        if tryPlace(board, i, col) {
            print_solutions(board, col + 1); // <- here
        } // <- here
        i += 1;
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
