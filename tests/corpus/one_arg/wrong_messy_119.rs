// expect: failed first_choice_only
// The or stops calling the search once one branch has found something.

use board::Board;

fn explore(board: &mut Board, c: usize) -> bool {
    if c == board.size() {
        board.display();
        return true;
    }
    let mut res = false;
    for i in 0..board.size() {
        if board.can_place(i, c) {
            board.place(i, c);
            res = res || explore(board, c + 1); // <- here
            board.remove(i, c);
        }
    }
    return res;
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if explore(board, col) == false {
        println!("Solution does not exist");
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
