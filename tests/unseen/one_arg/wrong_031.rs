// expect: failed bad_base_case
// The base case counts the solution but never displays it.
use board::Board;

fn total_n_queens(board: &mut Board, c: usize, total: &mut i32) {
    if c == board.size() { // <- here
        *total += 1; // <- here
        return; // <- here
    }
    for r in 0..board.size() {
        if !board.can_place(r, c) {
            continue;
        }
        board.place(r, c);
        total_n_queens(board, c + 1, total);
        board.remove(r, c);
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut total = 0;
    total_n_queens(board, col, &mut total);
    println!("Total solutions = {}", total); // <- here
}

fn main() {
    let mut b = Board::new(8);
    solve(&mut b);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
