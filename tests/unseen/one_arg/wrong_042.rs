// expect: failed off_by_one
// Counting down stops before row 0.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if board.queens().len() == board.size() {
        board.display();
        return;
    }
    let mut rank = board.size() as i32 - 1;
    while rank > 0 { // <- here
        let r = rank as usize;
        if board.can_place(r, col) {
            board.place(r, col);
            print_solutions(board, col + 1);
            board.remove(r, col);
        }
        rank = rank - 1;
    }
}

fn main() {
    let mut b = Board::new(8);
    solve(&mut b);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
