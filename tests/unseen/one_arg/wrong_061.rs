// expect: failed wrong_attack_test|unchecked_place|missing_undo
// Its own test knows only the neighbouring column's diagonals, and the list of rows is never popped.
use board::Board;

fn fits(rows: &Vec<i32>, r: i32) -> bool {
    if rows.contains(&r) {
        return false;
    }
    if rows.len() > 0 { // <- here
        let prev = rows[rows.len() - 1]; // <- here
        if prev == r + 1 || prev == r - 1 { // <- here
            return false;
        }
    }
    true
}

fn build(board: &mut Board, rows: &mut Vec<i32>, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    for r in 0..board.size() {
        if fits(rows, r as i32) { // <- here
            rows.push(r as i32); // <- here
            board.place(r, col);
            build(board, rows, col + 1); // <- here
            board.remove(r, col); // <- here
        } // <- here
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut rows: Vec<i32> = board.queens().iter().map(|q| q.row as i32).collect();
    build(board, &mut rows, col);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
