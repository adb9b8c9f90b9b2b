// expect: failed endless_loop
// The continue skips the step that raises the row.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if col > n - 1 {
        board.display();
        return;
    }
    let mut i = 0;
    while i < n { // <- here
        let ok = board.can_place(i, col);
        if !ok { // <- here
            continue; // <- here
        }
        board.place(i, col);
        print_solutions(board, col + 1);
        board.remove(i, col);
        i += 1; // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
