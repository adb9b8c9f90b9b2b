// expect: failed first_choice_only|missing_undo|not_recursive|bad_base_case|wrong_undo
// For each first row it fills the columns greedily on a copy, and never backs up.
use board::Board;

fn fill_rest(b: &mut Board, from: usize) -> usize {
    let mut num_queens = from;
    for c in from..b.size() { // <- here
        for r in 0..b.size() {
            if b.can_place(r, c) {
                b.place(r, c); // <- here
                num_queens += 1; // <- here
                break; // <- here
            }
        }
    }
    num_queens
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    for start in 0..board.size() {
        let mut temp = board.clone();
        if temp.can_place(start, col) {
            temp.place(start, col);
            if fill_rest(&mut temp, col + 1) == board.size() { // <- here
                temp.display();
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
