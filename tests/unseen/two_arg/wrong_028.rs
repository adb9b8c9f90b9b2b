// expect: failed bad_base_case|wrong_argument|wrong_undo|missing_undo
// Running out of rows moves on to the next column, and the queen is removed only after the next row has been tried.
use board::Board;

struct Cursor {
    c: usize,
    r: usize,
}

fn walk(b: &mut Board, mut at: Cursor) {
    if at.r == b.size() { // <- here
        at.r = 0; // <- here
        at.c += 1; // <- here
    }
    if at.c == b.size() { // <- here
        b.display();
        return;
    }
    let safe = b.can_place(at.r, at.c);
    if safe {
        b.place(at.r, at.c);
        walk(b, Cursor { c: at.c + 1, r: 0 }); // <- here
    } // <- here
    walk(b, Cursor { c: at.c, r: at.r + 1 }); // <- here
    if safe { // <- here
        b.remove(at.r, at.c); // <- here
    }
}

pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    walk(board, Cursor { c: col, r: row });
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
