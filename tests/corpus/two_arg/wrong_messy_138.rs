// expect: failed first_choice_only
// An early return after the removal skips the rows above a safe one.
// two_arg: display every solution, with no loop at all.
// Grade it with `queens check two_arg`, or with `cargo test --test two_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn out_of_bounds(board: &Board, i: usize) -> bool {
    i >= board.size()
}

fn try_here(board: &mut Board, col: usize, row: usize) -> bool {
    if !board.can_place(row, col) {
        return false;
    }
    board.place(row, col);
    print_solutions(board, col + 1, 0);
    board.remove(row, col);
    true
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
    if out_of_bounds(board, col) {
        board.display();
        return;
    }
    if out_of_bounds(board, row) {
        return;
    }
    let worked = try_here(board, col, row);
    if worked { // <- here
        return; // <- here
    }
    print_solutions(board, col, row + 1); // <- here
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
