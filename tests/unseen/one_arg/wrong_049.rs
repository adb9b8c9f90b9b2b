// expect: failed state_survives
// The list of boards already shown is global and never emptied, so a later search skips them.
use board::Board;
use std::sync::Mutex;

static SEEN: Mutex<Vec<String>> = Mutex::new(Vec::new()); // <- here

fn show_if_new(board: &Board) {
    let key = board.to_string();
    let mut seen = SEEN.lock().unwrap(); // <- here
    if !seen.contains(&key) { // <- here
        seen.push(key); // <- here
        board.display();
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        show_if_new(board); // <- here
        return;
    }
    for k in 0..board.size() {
        if board.can_place(k, col) {
            board.place(k, col);
            print_solutions(board, col + 1);
            board.remove(k, col);
        }
    }
}

pub fn solve(board: &mut Board) { // <- here
    print_solutions(board, 0); // <- here
}
