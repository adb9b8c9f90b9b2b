// expect: failed missing_undo
use board::Board;

fn safe(b: &Board, r: usize, c: usize) -> bool {
    b.queens()
        .iter()
        .all(|q| q.row != r && q.col != c && q.row.abs_diff(r) != q.col.abs_diff(c))
}
pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    for row in 0..board.size() {
        if safe(board, row, col) {
            board.place(row, col); // <- here
            print_solutions(board, col + 1);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
