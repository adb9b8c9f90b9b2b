// expect: failed repeated_work
// Every call tries all the remaining columns, so a solution is found in each order of its queens.
use board::Board;

fn place_queens(b: &mut Board, qpsf: usize, tq: usize) {
    if qpsf == tq {
        b.display();
        return;
    }
    for cell in 0..tq * tq { // <- here
        let r = cell % tq;
        let c = cell / tq; // <- here
        if b.can_place(r, c) {
            b.place(r, c);
            place_queens(b, qpsf + 1, tq); // <- here
            b.remove(r, c);
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let tq = board.size();
    place_queens(board, col, tq);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
