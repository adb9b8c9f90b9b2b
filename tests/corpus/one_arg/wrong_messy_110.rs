// expect: failed missing_undo|wrong_undo|bad_base_case|off_by_one
// Its own row flag is never cleared, and it displays with the last column still empty.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn go(board: &mut Board, c: usize, used: &mut [bool; 32]) {
    if c + 1 == board.size() { // <- here
        board.display();
        return;
    }
    for r in 0..board.size() {
        if used[r] {
            continue;
        }
        if board.can_place(r, c) {
            used[r] = true; // <- here
            board.place(r, c);
            go(board, c + 1, used); // <- here
            board.remove(r, c); // <- here
        }
    }
}

/// Displays, once each, every solution that completes `board`, and leaves `board` as it found it.
///
/// The columns before `col` hold one queen each, and the others hold none.
/// Use recursion for the next column, and back up by returning.
///
/// ```text
/// print_solutions(col):
///     if every column has a queen:
///         display the board
///         return
///     for each row:
///         if (row, col) is safe:
///             place a queen there
///             print_solutions(col + 1)
///             remove that queen
/// ```
pub fn print_solutions(board: &mut Board, col: usize) {
    let mut used = [false; 32];
    for q in board.queens() {
        used[q.row] = true;
    }
    go(board, col, &mut used);
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
