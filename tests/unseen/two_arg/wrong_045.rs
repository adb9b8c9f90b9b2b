// expect: failed repeated_work|wrong_argument|loops_over_rows
// It has both a loop and a call for the next row, and that call has its arguments swapped.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let dimension = board.size();
    if col >= dimension {
        board.display();
        return;
    }
    if row >= dimension {
        return;
    }
    for i in row..dimension { // <- here
        if board.can_place(i, col) {
            board.place(i, col);
            print_solutions(board, col + 1, 0);
            board.remove(i, col);
        }
    }
    let next_row = row + 1;
    print_solutions(board, next_row, col); // <- here
}

fn main() {
    let mut board = Board::new(4);
    print_solutions(&mut board, 0, 0);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
