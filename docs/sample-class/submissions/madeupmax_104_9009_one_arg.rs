use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if col == n {
        board.display();
    } else {
        for i in 0..n {
            if board.can_place(i, col) {
                board.place(i, col);
                print_solutions(board, col + 1);
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
