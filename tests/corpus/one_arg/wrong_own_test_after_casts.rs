// expect: failed wrong_attack_test
use board::Board;

fn is_safe(b: &Board, r: i32, c: i32) -> bool {
    for q in b.queens() {
        let (qr, qc) = (q.row as i32, q.col as i32);
        if qr == r || qr - qc == r - c { // <- here
            return false;
        }
    }
    true
}
pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    for r in 0..board.size() {
        if is_safe(board, r as i32, col as i32) {
            board.place(r, col);
            print_solutions(board, col + 1);
            board.remove(r, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
