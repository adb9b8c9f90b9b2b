// expect: failed wrong_argument
// The call for the next row passes row and column in the board's order.
// two_arg: display every solution, with no loop at all.
// Grade it with `queens check two_arg`, or with `cargo test --test two_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn attempt(b: &mut Board, r: usize, c: usize) {
    if b.can_place(r, c) {
        b.place(r, c);
        print_solutions(b, c + 1, 0);
        b.remove(r, c);
    }
}

/// Displays, once each, every solution that completes `board` with the queen of `col` in `row` or
/// higher, and leaves `board` as it found it.
///
/// The columns before `col` hold one queen each, and the others hold none.
/// Use no loop: a call looks at one row, and calls itself for the next. Back up by returning.
///
/// ```text
/// print_solutions(col, row):
///     if every column has a queen:
///         display the board
///         return
///     if this column has no rows left:
///         return
///     if (row, col) is safe:
///         place a queen there
///         print_solutions(col + 1, 0)
///         remove that queen
///     print_solutions(col, row + 1)
/// ```
pub fn print_solutions(board: &mut Board, col: usize, row: usize) {
    let n = board.size();
    match (col >= n, row >= n) {
        (true, _) => board.display(),
        (false, true) => {}
        (false, false) => {
            attempt(board, row, col);
            print_solutions(board, row + 1, col); // <- here
        }
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
