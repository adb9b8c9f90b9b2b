// expect: failed state_survives
use board::Board;

use std::sync::Mutex;

static SEEN: Mutex<Vec<String>> = Mutex::new(Vec::new()); // <- here

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        let mut seen = SEEN.lock().unwrap();
        if !seen.contains(&board.to_string()) {
            seen.push(board.to_string());
            board.display();
        }
        return;
    }
    for row in 0..board.size() {
        if board.can_place(row, col) {
            board.place(row, col);
            print_solutions(board, col + 1);
            board.remove(row, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
