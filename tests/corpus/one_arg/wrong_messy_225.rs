// expect: failed wrong_argument|off_by_one
// The first call starts at column 1.

use board::Board;

fn nQueen(b: &mut Board, k: usize, n: usize) -> i32 {
    if k >= n {
        b.display();
        return 1;
    }
    let mut ways = 0;
    for i in 0..n {
        if b.can_place(i, k) {
            b.place(i, k);
            ways += nQueen(b, k + 1, n);
            b.remove(i, k);
        }
    }
    ways
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    let ways = nQueen(board, col, n);
    println!("{} ways", ways);
}

pub fn solve(board: &mut Board) {
    let first_column = 1; // <- here
    print_solutions(board, first_column); // <- here
}
