// expect: failed not_recursive|first_choice_only|bad_base_case|wrong_undo
// Fills the columns greedily from each starting row, displays the outcome, and wipes the board.

use board::Board;

fn wipe(board: &mut Board) {
    let all = board.queens().to_vec(); // <- here
    for q in all {
        board.remove(q.row, q.col); // <- here
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    for start in 0..n { // <- here
        for c in col..n { // <- here
            for k in 0..n {
                let r = (start + k) % n;
                if board.can_place(r, c) {
                    board.place(r, c); // <- here
                    break; // <- here
                }
            }
        }
        board.display(); // <- here
        wipe(board); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
