// expect: passed
// Nothing is wrong: three flag arrays stand in for can_place.
use board::Board;

struct Flags {
    a: Vec<bool>,
    b: Vec<bool>,
    c: Vec<bool>,
}

fn set(f: &mut Flags, i: usize, j: usize, v: bool) {
    let n = f.a.len();
    f.a[i] = v;
    f.b[i + j] = v;
    f.c[n + i - j] = v;
}

fn try_col(board: &mut Board, f: &mut Flags, j: usize) -> bool {
    let n = board.size();
    if j == n {
        board.display();
        return false; // false so that it keeps looking
    }
    for i in 0..n {
        if f.a[i] && f.b[i + j] && f.c[n + i - j] {
            set(f, i, j, false);
            board.place(i, j);
            if try_col(board, f, j + 1) {
                return true;
            }
            board.remove(i, j);
            set(f, i, j, true);
        }
    }
    false
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    let mut f = Flags { a: vec![true; n], b: vec![true; 2 * n], c: vec![true; 2 * n] };
    for q in board.queens() {
        set(&mut f, q.row, q.col, false);
    }
    try_col(board, &mut f, col);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
