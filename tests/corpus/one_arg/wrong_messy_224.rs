// expect: failed bad_base_case
// Displays whenever no row is safe, so dead ends are shown as solutions.

use board::Board;

fn safe_rows(board: &Board, col: usize) -> Vec<usize> {
    let mut out = vec![];
    if col < board.size() {
        for r in 0..board.size() {
            if board.can_place(r, col) {
                out.push(r);
            }
        }
    }
    out
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let todo = safe_rows(board, col);
    if todo.len() == 0 { // <- here
        // nothing left to place
        board.display(); // <- here
        return;
    }
    for r in todo {
        board.place(r, col);
        print_solutions(board, col + 1);
        board.remove(r, col);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
