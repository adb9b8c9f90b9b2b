// expect: failed runaway_recursion
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    print_solutions(board, col); // <- here
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
