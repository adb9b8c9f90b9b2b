// expect: failed wrong_attack_test|first_choice_only
// The lower diagonal is never checked, and the loop breaks after the first safe row.
use board::Board;

fn check_left(b: &Board, r: usize) -> bool {
    b.queens().iter().all(|q| q.row != r)
}

fn check_upper(b: &Board, r: usize, c: usize) -> bool {
    b.queens().iter().all(|q| q.row + q.col != r + c)
}

fn check_lower(b: &Board, r: usize, c: usize) -> bool {
    b.queens().iter().all(|q| q.col + q.row != c + r) // <- here
}

fn is_safe(b: &Board, r: usize, c: usize) -> bool {
    check_left(b, r) && check_upper(b, r, c) && check_lower(b, r, c) // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    for r in 0..board.size() {
        if is_safe(board, r, col) { // <- here
            board.place(r, col);
            print_solutions(board, col + 1);
            board.remove(r, col);
            break; // <- here
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
