// expect: failed missing_undo
// One copy of the board is shared by all the rows, so the first queen stays on it.
use board::Board;

fn explore(state: &Board, col: usize) {
    if col == state.size() {
        state.display();
        return;
    }
    let mut copy = state.clone(); // <- here
    for row in 0..state.size() { // <- here
        if copy.can_place(row, col) { // <- here
            copy.place(row, col); // <- here
            explore(&copy, col + 1); // <- here
        } // <- here
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    explore(board, col);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
