// expect: failed wrong_argument
// The next column starts at this row instead of row 0.

use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let n = board.size();
    let mut nextCol = col;
    let mut nextRow = row; // <- here
    if col == n {
        board.display();
    } else if row < n {
        if board.can_place(row, col) {
            board.place(row, col);
            nextCol += 1; // <- here
            print_solutions(board, nextCol, nextRow); // <- here
            nextCol -= 1;
            board.remove(row, col);
        }
        nextRow += 1;
        print_solutions(board, nextCol, nextRow);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
