// expect: passed
// Right: two helpers call back into the search, with a needless flag.
use board::Board;

fn goRight(board: &mut Board, col: usize, row: usize) {
    board.place(row, col);
    print_solutions(board, col + 1, 0);
    board.remove(row, col);
}

fn goUp(board: &mut Board, col: usize, row: usize) {
    if row + 1 < board.size() {
        print_solutions(board, col, row + 1);
    }
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let mut keepGoing = true;
    if col == board.size() {
        board.display();
        keepGoing = false;
    }
    if row >= board.size() {
        keepGoing = false;
    }
    if keepGoing {
        if board.can_place(row, col) {
            goRight(board, col, row);
            goUp(board, col, row);
        } else {
            goUp(board, col, row);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
