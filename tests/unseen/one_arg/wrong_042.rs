// expect: failed unchecked_place|bad_base_case
// Places before it checks, and has no return after a full board.
use board::Board;

fn is_done(b: &Board) -> bool {
    b.queens().len() == b.size()
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if is_done(board) { // <- here
        board.display(); // <- here
        println!(); // <- here
    } // <- here
    for square in 0..board.size() {
        board.place(square, col); // <- here
        let valid = board.can_place(square, col); // <- here
        if valid { // <- here
            print_solutions(board, col + 1);
        }
        board.remove(square, col);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
