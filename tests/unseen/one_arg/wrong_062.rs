// expect: failed wrong_undo|bad_base_case
// After a solution it wipes the board, and the callers then remove queens that are gone.
use board::Board;

fn reset(board: &mut Board) {
    let all = board.queens().to_vec();
    for q in all {
        board.remove(q.row, q.col); // <- here
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        println!("Found one:");
        board.display();
        // get ready for the next solution
        reset(board); // <- here
        return;
    }
    (0..board.size()).for_each(|row| {
        if board.can_place(row, col) {
            board.place(row, col);
            print_solutions(board, col + 1);
            board.remove(row, col);
        }
    });
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
