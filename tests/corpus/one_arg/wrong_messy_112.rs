// expect: failed unchecked_place|first_choice_only
// Places a queen before asking whether she is safe, and breaks after the first branch.

use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    if col >= board.size() {
        println!("-----");
        board.display();
        return;
    }
    for k in 0..board.size() {
        board.place(k, col); // <- here
        let good = board.can_place(k, col); // <- here
        if good {
            print_solutions(board, col + 1);
            board.remove(k, col);
            break; // <- here
        } else {
            board.remove(k, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
