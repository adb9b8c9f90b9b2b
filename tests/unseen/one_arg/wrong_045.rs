// expect: failed bad_base_case|off_by_one
// The board is displayed on reaching the last column, before it has a queen.
use board::Board;

fn finished(board: &Board, col: usize) -> bool {
    col + 1 >= board.size() // <- here
}

fn open_rows(board: &Board, col: usize) -> Vec<usize> {
    let mut v = vec![];
    for r in 0..board.size() {
        if board.can_place(r, col) {
            v.push(r);
        }
    }
    return v;
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if finished(board, col) { // <- here
        board.display();
        return;
    }
    let mut todo = open_rows(board, col);
    while let Some(r) = todo.pop() {
        board.place(r, col);
        print_solutions(board, col + 1);
        board.remove(r, col);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
