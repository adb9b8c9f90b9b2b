// expect: failed backs_up_by_calling|runaway_recursion|endless_loop|wrong_argument|first_choice_only
// A dead end calls back into the previous column, which starts again from row 0; a solution ends the search.
use board::Board;

fn backtrack(board: &mut Board, col: usize) {
    if col == 0 {
        println!("no more moves");
        return;
    }
    let prev = *board.queens().last().unwrap();
    board.remove(prev.row, prev.col); // <- here
    print_solutions(board, col - 1); // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return; // <- here
    }
    let mut found = false;
    let mut r = 0; // <- here
    while r < board.size() && !found { // <- here
        if board.can_place(r, col) {
            board.place(r, col);
            found = true; // <- here
        }
        r += 1;
    }
    if found {
        print_solutions(board, col + 1); // <- here
    } else {
        backtrack(board, col); // <- here
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
