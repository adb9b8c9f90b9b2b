// expect: failed first_choice_only|off_by_one|bad_base_case
// Tries the next row only if this one led nowhere, and lets the row reach the size.
// two_arg: display every solution, with no loop at all.
// Grade it with `queens check two_arg`, or with `cargo test --test two_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn go(board: &mut Board, c: usize, r: usize) -> bool {
    if c == board.size() {
        board.display();
        return true;
    }
    if r > board.size() { // <- here
        return false;
    }
    let mut hit = false;
    if board.can_place(r, c) {
        board.place(r, c);
        hit = go(board, c + 1, 0);
        board.remove(r, c);
    }
    hit || go(board, c, r + 1) // <- here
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
    go(board, col, row);
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
