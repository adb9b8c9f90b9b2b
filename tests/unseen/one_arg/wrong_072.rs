// expect: failed not_recursive|missing_undo|first_choice_only
// A stack replaces recursion, and it stops at the first solution with the queens still down.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) { // <- here
    let n = board.size();
    let mut s: Vec<usize> = Vec::new();
    let mut r = 0;
    loop { // <- here
        let c = col + s.len();
        if c == n {
            board.display(); // <- here
            break; // <- here
        }
        if r == n {
            match s.pop() {
                None => break,
                Some(top) => {
                    board.remove(top, c - 1);
                    r = top + 1;
                }
            }
        } else if board.can_place(r, c) {
            board.place(r, c);
            s.push(r);
            r = 0;
        } else {
            r += 1;
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
