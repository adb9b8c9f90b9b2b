// expect: failed first_choice_only|off_by_one|hard_coded|wrong_argument
// It searches half of the first column for symmetry, but never shows the mirror images.
use board::Board;

fn go(board: &mut Board, col: usize, limit: usize, count: &mut usize) {
    let n = board.size();
    if col == n {
        *count += 2; // and its mirror
        board.display(); // <- here
        return;
    }
    for r in 0..limit { // <- here
        if board.can_place(r, col) {
            board.place(r, col);
            go(board, col + 1, n, count);
            board.remove(r, col);
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut count = 0;
    let half = (board.size() + 1) / 2; // <- here
    go(board, col, half, &mut count); // <- here
    println!("{} solutions", count);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
