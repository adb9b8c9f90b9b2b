// expect: failed bad_base_case
// Prints its own picture of a solution and never calls display.

use board::Board;

fn print_board(pos: &Vec<usize>) {
    for i in 0..pos.len() {
        let mut line = String::from("");
        for j in 0..pos.len() {
            line.push_str(if pos[j] == i { "Q " } else { ". " });
        }
        println!("{}", line); // <- here
    }
    println!();
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() { // <- here
        let pos: Vec<usize> = board.queens().iter().map(|q| q.row).collect(); // <- here
        print_board(&pos); // <- here
        return; // <- here
    }
    for i in 0..board.size() {
        if board.can_place(i, col) {
            board.place(i, col);
            print_solutions(board, col + 1);
            board.remove(i, col);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
