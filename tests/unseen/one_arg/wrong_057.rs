// expect: failed first_choice_only|missing_undo|bad_base_case
// A find-one search that keeps its queens, with one display at the end.
use board::Board;

fn the_board_solver(board: &mut Board, col: usize) -> bool {
    if col >= board.size() { // <- here
        return true; // <- here
    }
    for i in 0..board.size() {
        if board.can_place(i, col) {
            board.place(i, col);
            if the_board_solver(board, col + 1) { // <- here
                return true; // <- here
            }
            board.remove(i, col); // BACKTRACK
        }
    }
    return false;
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let solved = the_board_solver(board, col);
    if solved { // <- here
        board.display(); // <- here
    } else {
        println!("no solution for n = {}", board.size());
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
