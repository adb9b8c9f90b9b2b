// expect: failed loops_over_rows
// A while loop tries the rows.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let mut current = row;
    let finished = col == board.size();
    if finished {
        board.display();
    }
    while !finished && current < board.size() { // <- here
        if board.can_place(current, col) {
            board.place(current, col);
            print_solutions(board, col + 1, 0);
            board.remove(current, col);
        }
        current += 1; // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
