// expect: failed bad_base_case|off_by_one|first_choice_only
// A solution is shown before its last queen is placed, and the first attacked row ends the call.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    let mut candidates: Vec<usize> = (0..n).rev().collect();
    if col == n {
        board.display();
        return;
    }
    while let Some(r) = candidates.pop() {
        if board.can_place(r, col) == false {
            return; // <- here
        }
        if col + 1 == n { // <- here
            board.display(); // <- here
            return; // <- here
        }
        board.place(r, col);
        print_solutions(board, col + 1);
        board.remove(r, col);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
