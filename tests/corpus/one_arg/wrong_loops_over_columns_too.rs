// expect: failed repeated_work
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if board.queens().len() == board.size() {
        board.display();
        return;
    }
    for c in 0..board.size() { // <- here
        for r in 0..board.size() {
            if board.can_place(r, c) {
                let mut b = board.clone();
                b.place(r, c);
                print_solutions(&mut b, c + 1);
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
