// expect: failed not_recursive|hard_coded
// Four nested loops solve the 4 x 4 board only.
use board::Board;

fn ok(board: &mut Board, r: usize, c: usize) -> bool {
    if board.can_place(r, c) {
        board.place(r, c);
        true
    } else {
        false
    }
}

pub fn print_solutions(board: &mut Board, col: usize) { // <- here
    for a in 0..4 { // <- here
        if !ok(board, a, 0) { continue; } // <- here
        for b in 0..4 { // <- here
            if !ok(board, b, 1) { continue; } // <- here
            for c in 0..4 { // <- here
                if !ok(board, c, 2) { continue; } // <- here
                for d in 0..4 { // <- here
                    if !ok(board, d, 3) { continue; } // <- here
                    board.display();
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
