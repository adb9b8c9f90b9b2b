// expect: passed
// Nothing is wrong: it tries the higher rows first, then this one.
use board::Board;

fn off_board(board: &Board, k: usize) -> bool {
    k as i32 > board.size() as i32 - 1
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if off_board(board, col) {
        board.display();
    } else if off_board(board, row) {
        // nothing to do
    } else {
        print_solutions(board, col, row + 1);
        let good = board.can_place(row, col);
        if good == false {
            return;
        }
        board.place(row, col);
        print_solutions(board, col + 1, 0);
        board.remove(row, col);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
