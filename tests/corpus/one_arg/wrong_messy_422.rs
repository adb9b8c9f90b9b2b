// expect: failed exited|first_choice_only|off_by_one
// It ends the program at the first solution, and the rows start at 1.
use board::Board;

fn finish(board: &Board) {
    board.display();
    println!("Done.");
    std::process::exit(0); // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        finish(board);
        return;
    }
    let mut row = 1; // <- here
    while row < board.size() {
        if board.can_place(row, col) {
            board.place(row, col);
            print_solutions(board, col + 1);
            board.remove(row, col);
        }
        row += 1;
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
