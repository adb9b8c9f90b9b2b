// expect: failed endless_loop
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    let mut row = 0;
    while row < board.size() {
        if board.can_place(row, col) {
            board.place(row, col);
            print_solutions(board, col + 1);
            board.remove(row, col);
            row += 1; // <- here
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
