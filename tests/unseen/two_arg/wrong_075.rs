// expect: failed loops_over_rows
// A while loop tries the rows.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    if col >= board.size() {
        board.display();
        return;
    }
    let mut current = row;
    while current < board.size() { // <- here
        let safe = board.can_place(current, col);
        if safe {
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
