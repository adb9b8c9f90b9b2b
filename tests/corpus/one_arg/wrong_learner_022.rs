// expect: failed repeated_work
// Calls the search once to test it and again to use it, so solutions are shown many times.
use board::Board;

fn tally(board: &mut Board, col: usize, mut seen: usize) -> usize {
    if col >= board.size() {
        board.display();
        return seen + 1;
    }
    for r in 0..board.size() {
        if board.can_place(r, col) {
            board.place(r, col);
            if tally(board, col + 1, seen) > seen { // <- here
                seen = tally(board, col + 1, seen); // <- here
            }
            board.remove(r, col);
        }
    }
    seen
}

pub fn print_solutions(board: &mut Board, col: usize) {
    tally(board, col, 0);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
