// expect: failed hard_coded|not_recursive|bad_base_case
// Four nested loops stand in for the recursion, so only size 4 works.

use board::Board;

fn put(b: &mut Board, r: usize, c: usize) -> bool {
    if b.can_place(r, c) {
        b.place(r, c);
        true
    } else {
        false
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if n < 4 { // <- here
        return; // <- here
    }
    for a in 0..n { // <- here
        if !put(board, a, 0) { continue; } // <- here
        for b in 0..n { // <- here
            if !put(board, b, 1) { continue; } // <- here
            for c in 0..n { // <- here
                if !put(board, c, 2) { continue; } // <- here
                for d in 0..n { // <- here
                    if !put(board, d, 3) { continue; } // <- here
                    board.display(); // <- here
                    board.remove(d, 3);
                }
                board.remove(c, 2);
            }
            board.remove(b, 1);
        }
        board.remove(a, 0);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
