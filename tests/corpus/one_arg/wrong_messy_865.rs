// expect: failed wrong_argument|unchecked_place|off_by_one
// The check takes the column first, and the rows start at 1.
use board::Board;

fn is_ok(board: &Board, x: usize, y: usize) -> bool {
    board.can_place(x, y) // <- here
}

fn set_queen(board: &mut Board, x: usize, y: usize, on: bool) {
    if on {
        board.place(y, x);
    } else {
        board.remove(y, x);
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let x = col;
    if x == board.size() {
        board.display();
        return;
    }
    for y in 1..board.size() { // <- here
        if is_ok(board, x, y) { // <- here
            set_queen(board, x, y, true);
            print_solutions(board, x + 1);
            set_queen(board, x, y, false);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
