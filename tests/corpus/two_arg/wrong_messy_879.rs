// expect: failed wrong_argument|wrong_undo|missing_undo
// The next-row call has its arguments swapped, and runs before the queen is removed.
use board::Board;

fn visit(b: &mut Board, r: usize, c: usize) {
    if c == b.size() {
        b.display();
        return;
    }
    if r == b.size() {
        return;
    }
    let mut mine = false;
    if b.can_place(r, c) {
        b.place(r, c);
        mine = true;
        visit(b, 0, c + 1); // <- here
    } // <- here
    visit(b, c, r + 1); // <- here
    if mine { // <- here
        b.remove(r, c); // <- here
    }
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    visit(board, row, col);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
