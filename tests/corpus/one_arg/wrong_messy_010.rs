// expect: failed backs_up_by_calling|missing_undo|first_choice_only
// Breaks after the first safe row without removing, and at a dead end calls itself for the column before.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    let mut placed = false;
    for row in 0..board.size() {
        if board.can_place(row, col) {
            board.place(row, col); // <- here
            placed = true;
            print_solutions(board, col + 1); // <- here
            break; // <- here
        }
    }
    if placed == false && col > 0 { // <- here
        // backtrack
        let old = *board.queens().last().unwrap();
        board.remove(old.row, old.col); // <- here
        print_solutions(board, col - 1); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
