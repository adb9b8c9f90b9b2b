// expect: failed unchecked_place
use board::Board;

pub fn print_solutions(board: &mut Board, row: usize) {
    if row == board.size() {
        board.display();
        return;
    }
    for col in (0..board.size()).rev() {
        board.can_place(row, col);
        board.place(row, col); // <- here
        print_solutions(board, row + 1);
        board.remove(row, col);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
