// expect: failed wrong_argument|off_by_one
// Recurses on the same column, and the downward loop never reaches row 0.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if col == n {
        board.display();
        return;
    }
    let mut r = n as i32 - 1;
    while r > 0 { // <- here
        let rr = r as usize;
        if board.can_place(rr, col) {
            board.place(rr, col);
            let mut c = col;
            print_solutions(board, c); // <- here
            c += 1; // <- here
            board.remove(rr, col);
        }
        r -= 1;
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
