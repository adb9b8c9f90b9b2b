// expect: failed missing_undo
// The last column's queen is left on the board after a display.

use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let lastCol = board.size() as i32 - 1;
    if col as i32 > lastCol {
        board.display();
        return;
    }
    for row in 0..board.size() {
        if !board.can_place(row, col) {
            continue;
        }
        board.place(row, col);
        if col as i32 == lastCol {
            println!("Found one:");
            board.display(); // <- here
            continue; // <- here
        }
        print_solutions(board, col + 1);
        board.remove(row, col); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
