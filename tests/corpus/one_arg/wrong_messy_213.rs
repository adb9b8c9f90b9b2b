// expect: failed state_survives
// A global list of boards already shown hides the solutions on a second run.

use board::Board;
use std::sync::Mutex;

static SEEN: Mutex<Vec<String>> = Mutex::new(Vec::new()); // <- here

fn is_new(board: &Board) -> bool {
    let key = format!("{:?}", board.queens());
    let mut seen = SEEN.lock().unwrap(); // <- here
    if seen.contains(&key) { // <- here
        return false;
    }
    seen.push(key); // <- here
    true
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        if is_new(board) { // <- here
            board.display();
        }
        return;
    }
    for i in 0..board.size() {
        if board.can_place(i, col) {
            board.place(i, col);
            print_solutions(board, col + 1);
            board.remove(i, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
