// expect: failed endless_loop
// The continue skips the step to the next row.

use board::Board;

fn putQueen(b: &mut Board, r: usize, c: usize) {
    b.place(r, c)
}

fn pickUp(b: &mut Board, r: usize, c: usize) {
    b.remove(r, c)
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    let mut row = 0;
    while row < board.size() { // <- here
        if !board.can_place(row, col) { // <- here
            continue; // <- here
        }
        putQueen(board, row, col);
        print_solutions(board, col + 1);
        pickUp(board, row, col);
        row += 1; // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
