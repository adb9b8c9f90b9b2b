// expect: failed exited|first_choice_only|off_by_one
// Ends the program at the first solution, and leaves out the top row.

use board::Board;
use std::process;

fn finish(board: &Board) {
    board.display();
    println!("solved");
    process::exit(0); // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        finish(board); // <- here
        return;
    }
    let top = board.size() - 1; // <- here
    for r in 0..top { // <- here
        if board.can_place(r, col) {
            board.place(r, col);
            print_solutions(board, col + 1);
            board.remove(r, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
