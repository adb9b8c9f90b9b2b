// expect: failed repeated_work|bad_base_case
// The full board is displayed inside the loop, once for every row.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    let mut i = 0;
    while i < n { // <- here
        if col == n { // <- here
            board.display(); // <- here
        } else if board.can_place(i, col) {
            board.place(i, col);
            print_solutions(board, col + 1);
            board.remove(i, col);
        }
        i += 1;
    }
}

fn main() {
    let mut myBoard = Board::new(4);
    print_solutions(&mut myBoard, 0);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
