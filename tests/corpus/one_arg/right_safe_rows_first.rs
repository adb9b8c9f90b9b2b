// expect: passed
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    let safe: Vec<usize> = (0..board.size())
        .filter(|&row| board.can_place(row, col))
        .collect();
    safe.into_iter().for_each(|row| {
        board.place(row, col);
        print_solutions(board, col + 1);
        board.remove(row, col);
    });
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
