// expect: failed first_choice_only
// The loop condition stops at the first attacked row after a safe one.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if col == n {
        board.display();
        return;
    }
    let mut r = 0;
    // skip the attacked rows
    while r < n && !board.can_place(r, col) {
        r += 1;
    }
    while r < n && board.can_place(r, col) { // <- here
        board.place(r, col);
        print_solutions(board, col + 1);
        board.remove(r, col);
        r += 1;
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
