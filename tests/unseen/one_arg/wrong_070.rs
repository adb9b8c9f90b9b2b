// expect: failed backs_up_by_calling|runaway_recursion|missing_undo|wrong_undo|first_choice_only
// With no safe row it removes the previous queen and calls itself for that column, from row 0 again.
use board::Board;

fn row_of(board: &Board, col: usize) -> usize {
    let mut ans = 0;
    for q in board.queens() {
        if q.col == col {
            ans = q.row;
        }
    }
    ans
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    let mut stuck = true;
    for row in 0..board.size() {
        if board.can_place(row, col) {
            stuck = false;
            board.place(row, col); // <- here
            print_solutions(board, col + 1); // <- here
        } // <- here
    }
    if stuck && col > 0 { // <- here
        let r = row_of(board, col - 1);
        board.remove(r, col - 1); // <- here
        print_solutions(board, col - 1); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
