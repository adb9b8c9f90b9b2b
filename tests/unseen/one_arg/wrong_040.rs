// expect: failed wrong_undo|first_choice_only
// After a solution the whole board is wiped, and the calls above give up.
use board::Board;

fn clear_board(b: &mut Board) {
    while b.queens().len() > 0 { // <- here
        let q = b.queens()[0];
        b.remove(q.row, q.col); // <- here
    }
}

fn find(b: &mut Board, c: usize, stop: &mut bool) {
    if c == b.size() {
        b.display();
        clear_board(b); // <- here
        *stop = true; // <- here
        return;
    }
    for r in 0..b.size() {
        if b.can_place(r, c) {
            b.place(r, c);
            find(b, c + 1, stop);
            if *stop { // <- here
                return; // <- here
            }
            b.remove(r, c);
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut stop = false;
    find(board, col, &mut stop);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
