// expect: failed first_choice_only|off_by_one|bad_base_case
// The next row is tried only after a refusal, and the last row is treated as past the end.
use board::Board;

fn with_queen(board: &mut Board, c: usize, r: usize) {
    board.place(r, c);
    print_solutions(board, c + 1, 0);
    board.remove(r, c);
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let n = board.size();
    if col == n {
        board.display();
        return;
    }
    if row == n - 1 { // <- here
        return;
    }
    if board.can_place(row, col) {
        with_queen(board, col, row); // <- here
    } else { // <- here
        print_solutions(board, col, row + 1); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
