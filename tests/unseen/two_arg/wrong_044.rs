// expect: failed wrong_argument|first_choice_only
// The helper for the next column keeps the current row.
use board::Board;

fn move_right(b: &mut Board, c: usize, r: usize) {
    print_solutions(b, c + 1, r); // <- here
}

fn move_up(b: &mut Board, c: usize, r: usize) {
    if r + 1 < b.size() {
        print_solutions(b, c, r + 1);
    }
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let n = board.size();
    if col == n {
        board.display();
    } else if row < n {
        if board.can_place(row, col) {
            board.place(row, col);
            move_right(board, col, row); // <- here
            board.remove(row, col);
        }
        move_up(board, col, row);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
