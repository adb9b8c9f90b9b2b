// expect: failed bad_base_case|wrong_argument|missing_undo
// Running out of rows moves on to the next column, and no queen is removed.
// two_arg: display every solution, with no loop at all.
// Grade it with `queens check two_arg`, or with `cargo test --test two_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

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
    let N = board.size();
    if col == N {
        println!("solution:");
        board.display();
        return;
    }
    if row == N { // <- here
        // wrap around
        print_solutions(board, col + 1, 0); // <- here
        return;
    }
    if board.can_place(row, col) == true {
        board.place(row, col);
        print_solutions(board, col + 1, 0); // <- here
    } // <- here
    print_solutions(board, col, row + 1);
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
