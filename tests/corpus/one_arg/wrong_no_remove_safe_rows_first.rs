// expect: failed missing_undo
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    let safe: Vec<usize> = (0..board.size())
        .filter(|&row| board.can_place(row, col))
        .collect();
    for row in safe {
        board.place(row, col); // <- here
        print_solutions(board, col + 1);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
