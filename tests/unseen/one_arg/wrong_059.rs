// expect: failed wrong_argument|bad_base_case|off_by_one
// The call stays in the same column, and the base case waits for a column past the end.
use board::Board;

fn drop_queen(b: &mut Board, r: usize, c: usize) {
    b.place(r, c);
    print_solutions(b, c); // <- here
    b.remove(r, c);
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col > board.size() { // <- here
        board.display();
        return;
    }
    let rows: Vec<usize> = (0..board.size()).collect();
    for r in rows.iter() {
        if board.can_place(*r, col) {
            drop_queen(board, *r, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
