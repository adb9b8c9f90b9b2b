// expect: failed wrong_result
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
