// expect: failed bad_base_case|wrong_undo|off_by_one
// In the last column the board is displayed before its queen goes down.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if col == n {
        board.display();
        return;
    }
    let last = n - 1;
    for rank in 0..n {
        let free = board.can_place(rank, col);
        if free && col == last {
            board.display(); // <- here
            board.place(rank, col); // <- here
            board.remove(rank, col);
        } else if free {
            board.place(rank, col);
            print_solutions(board, col + 1);
            board.remove(rank, col);
        }
    }
}

fn main() {
    let mut b = Board::new(4);
    solve(&mut b);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
