// expect: failed missing_undo|wrong_undo
// The queen is removed only when her branch found nothing.

use board::Board;

fn solveNQ(board: &mut Board, col: usize, count: &mut u32) {
    if col == board.size() {
        *count += 1;
        println!("Solution {}:", count);
        board.display();
        return;
    }
    for row in 0..board.size() {
        if board.can_place(row, col) {
            let before = *count;
            board.place(row, col);
            solveNQ(board, col + 1, count);
            if *count == before { // <- here
                board.remove(row, col); // <- here
            }
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut count = 0;
    solveNQ(board, col, &mut count);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
