// expect: passed
// Right: lifts the previous try at the top of the loop, and the last one after it.

use board::Board;

fn lift(board: &mut Board, r: i32, c: usize) {
    if r != -1 {
        board.remove(r as usize, c);
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if board.size() == col {
        board.display();
        return;
    }
    let mut standing: i32 = -1;
    let mut r = 0;
    while r < board.size() {
        lift(board, standing, col);
        standing = -1;
        if board.can_place(r, col) {
            board.place(r, col);
            standing = r as i32;
            print_solutions(board, col + 1);
        }
        r = r + 1;
    }
    lift(board, standing, col);
}

fn main() {
    let mut b = Board::new(8);
    solve(&mut b);
    println!("bye");
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
