// expect: failed state_survives
// The list of boards already shown is global and never cleared.
use board::Board;
use std::sync::Mutex;

static SEEN: Mutex<Vec<String>> = Mutex::new(Vec::new()); // <- here

fn report(board: &Board) {
    let key = format!("{}", board);
    let mut seen = SEEN.lock().unwrap();
    if !seen.contains(&key) { // <- here
        seen.push(key); // <- here
        board.display();
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col >= board.size() {
        report(board);
        return;
    }
    for row in 0..board.size() {
        if !board.can_place(row, col) {
            continue;
        }
        board.place(row, col);
        print_solutions(board, col + 1);
        board.remove(row, col);
    }
}

pub fn solve(board: &mut Board) { // <- here
    print_solutions(board, 0); // <- here
}
