// expect: failed bad_base_case|wrong_argument
// Displays one column early, and passes the next row where the next column belongs.
use board::Board;

fn finished(board: &Board, col: usize) -> bool {
    col + 1 == board.size() // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if finished(board, col) { // <- here
        println!("Solution:");
        board.display(); // <- here
        return;
    }
    let mut i = 0;
    loop {
        if i >= board.size() {
            break;
        }
        let free = board.can_place(i, col);
        if free {
            board.place(i, col);
            print_solutions(board, i + 1); // <- here
            board.remove(i, col);
        } else {
            // nothing to do
        }
        i += 1;
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
