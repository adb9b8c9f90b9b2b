// expect: failed first_choice_only|missing_undo|hard_coded
// Stops at the first solution with its queens in place, and always tries eight rows.

use board::Board;

const SIZE: usize = 8; // <- here

fn solve_util(board: &mut Board, col: usize) -> bool {
    if col >= board.size() {
        return true; // <- here
    }
    for i in 0..SIZE { // <- here
        if board.can_place(i, col) {
            board.place(i, col);
            if solve_util(board, col + 1) { // <- here
                return true; // <- here
            }
            board.remove(i, col);
        }
    }
    false
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if solve_util(board, col) { // <- here
        board.display(); // <- here
    } else {
        println!("no solution");
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
