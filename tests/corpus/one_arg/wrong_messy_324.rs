// expect: failed wrong_attack_test|unchecked_place
// Its own test compares only with the queen in the previous column.
use board::Board;

fn ok(pos: &[i32], col: usize, row: i32) -> bool {
    if col == 0 {
        return true;
    }
    let j = col - 1; // <- here
    if pos[j] == row || (pos[j] - row).abs() == (col - j) as i32 { // <- here
        return false;
    }
    true
}

fn rec(board: &mut Board, pos: &mut Vec<i32>, col: usize) {
    if col == pos.len() {
        board.display();
        return;
    }
    for row in 0..pos.len() {
        if ok(pos, col, row as i32) { // <- here
            pos[col] = row as i32;
            board.place(row, col);
            rec(board, pos, col + 1);
            board.remove(row, col);
            pos[col] = -1;
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut pos = vec![-1; board.size()];
    rec(board, &mut pos, col);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
