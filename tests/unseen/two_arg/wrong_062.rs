// expect: failed first_choice_only
// After a safe square has been explored, the call returns without trying the next row.
use board::Board;

enum Status {
    Solved,
    OffBoard,
    Free,
    Attacked,
}

fn status(b: &Board, c: usize, r: usize) -> Status {
    if c == b.size() {
        Status::Solved
    } else if r == b.size() {
        Status::OffBoard
    } else if b.can_place(r, c) {
        Status::Free
    } else {
        Status::Attacked
    }
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    match status(board, col, row) {
        Status::Solved => board.display(),
        Status::OffBoard => (),
        Status::Free => {
            board.place(row, col);
            print_solutions(board, col + 1, 0);
            board.remove(row, col); // <- here
        } // <- here
        Status::Attacked => print_solutions(board, col, row + 1), // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
