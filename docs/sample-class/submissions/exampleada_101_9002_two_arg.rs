use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col == board.size() {
        board.display();
    } else if row < board.size() {
        if board.can_place(row, col) {
            let mut next = board.clone();
            next.place(row, col);
            print_solutions(&mut next, col + 1, 0);
        }
        print_solutions(board, col, row + 1);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
