// expect: passed
// Nothing is wrong: each try first lifts the queen of the try before, and the last one is lifted after the loop.
use board::Board;

fn clear_column(b: &mut Board, c: usize) {
    let mut at: i32 = -1;
    for q in b.queens() {
        if q.col == c {
            at = q.row as i32;
        }
    }
    if at > -1 {
        b.remove(at as usize, c);
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if !(col < board.size()) {
        board.display();
        return ();
    }
    for i in 1..board.size() + 1 {
        clear_column(board, col);
        if board.can_place(i - 1, col) == true {
            board.place(i - 1, col);
            print_solutions(board, col + 1);
        }
    }
    clear_column(board, col);
}

fn main() {
    let mut b = Board::new(5);
    solve(&mut b);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
