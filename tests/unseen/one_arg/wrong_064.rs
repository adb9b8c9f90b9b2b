// expect: failed wrong_argument|bad_base_case|off_by_one
// The call passes the same column again, and the base case waits for a column past the size.
use board::Board;

fn n_queen(chess: &mut Board, n: usize, k: usize) -> i32 {
    if k > n { // <- here
        chess.display();
        return 1;
    }
    let mut ways = 0;
    for p in 0..n {
        if chess.can_place(p, k) {
            chess.place(p, k);
            let next = k; // <- here
            ways += n_queen(chess, n, next); // <- here
            chess.remove(p, k);
        }
    }
    ways
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    let ways = n_queen(board, n, col);
    if ways == 0 {
        println!("Not Possible");
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
