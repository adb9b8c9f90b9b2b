use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if col == n {
        board.display();
    } else {
        for r in 0..n {
            if board.can_place(r, col) {
                board.place(r, col);
                print_solutions(board, col + 1);
                board.remove(r, col);
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
