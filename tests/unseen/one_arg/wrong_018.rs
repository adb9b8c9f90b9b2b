// expect: failed repeated_work|off_by_one|first_choice_only
// The first call is repeated once for each row, and the search leaves out the top row.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let top = board.size() - 1;
    if col == top + 1 {
        board.display();
    } else {
        let rows: Vec<usize> = (0..top).filter(|r| board.can_place(*r, col)).collect(); // <- here
        for r in rows {
            board.place(r, col);
            print_solutions(board, col + 1);
            board.remove(r, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    for start in 0..board.size() { // <- here
        println!("starting from {}", start);
        print_solutions(board, 0); // <- here
    }
}
