// expect: failed hard_coded
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == 8 { // <- here
        board.display();
        return;
    }
    for row in 0..8 {
        if board.can_place(row, col) {
            board.place(row, col);
            print_solutions(board, col + 1);
            board.remove(row, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
