// expect: passed
use board::Board;

pub fn print_solutions(board: &mut Board, left: usize) {
    match left {
        0 => board.display(),
        _ => {
            let col = left - 1;
            for row in (0..board.size()).rev() {
                if board.can_place(row, col) {
                    board.place(row, col);
                    print_solutions(board, col);
                    board.remove(row, col);
                }
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    let size = board.size();
    print_solutions(board, size);
}
