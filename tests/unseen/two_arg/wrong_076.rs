// expect: failed off_by_one|bad_base_case
// The bounds helper counts the top row as outside.
use board::Board;

fn in_bounds(board: &Board, i: usize) -> bool {
    i + 1 < board.size() // <- here
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if board.queens().len() == board.size() {
        board.display();
        return;
    }
    if !in_bounds(board, row) { // <- here
        return;
    }
    let could = board.can_place(row, col);
    if could {
        board.place(row, col);
        print_solutions(board, col + 1, 0);
    }
    if could {
        board.remove(row, col);
    }
    print_solutions(board, col, row + 1);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
