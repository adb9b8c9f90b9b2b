// expect: failed first_choice_only|missing_undo
// A find-one solver: it returns at the first solution and leaves its queens on the board.
use board::Board;

fn the_board_solver(b: &mut Board, column: usize) -> bool {
    let n = b.size();
    if column >= n {
        b.display();
        return true; // <- here
    }
    let mut i = 0;
    while i < n {
        if b.can_place(i, column) {
            b.place(i, column);
            if the_board_solver(b, column + 1) { // <- here
                return true; // <- here
            }
            b.remove(i, column);
        }
        i += 1;
    }
    false
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if !the_board_solver(board, col) {
        println!("Solution does not exist");
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
