// expect: failed wrong_attack_test|unchecked_place|missing_undo
// It fills an array and checks at the end with && for ||, then places the queens and leaves them.
use board::Board;

fn valid_board(a: &Vec<usize>) -> bool {
    for i in 0..a.len() {
        for j in i + 1..a.len() {
            if a[i] == a[j] && a[i].abs_diff(a[j]) == j - i { // <- here
                return false;
            }
        }
    }
    true
}

fn enumerate(board: &mut Board, a: &mut Vec<usize>) {
    if !valid_board(a) { // <- here
        return;
    }
    if a.len() == board.size() {
        for c in 0..a.len() {
            board.place(a[c], c); // <- here
        }
        board.display(); // <- here
        return; // <- here
    }
    for r in 0..board.size() {
        a.push(r);
        enumerate(board, a);
        a.pop();
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    enumerate(board, &mut Vec::new());
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
