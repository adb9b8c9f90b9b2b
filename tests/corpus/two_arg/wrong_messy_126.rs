// expect: failed backs_up_by_calling|runaway_recursion|underflow|bad_base_case
// Backs up by calling itself for the previous column, with no stop at column 0.
// two_arg: display every solution, with no loop at all.
// Grade it with `queens check two_arg`, or with `cargo test --test two_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn undo_last(board: &mut Board) -> usize {
    let q = board.queens()[board.queens().len() - 1]; // <- here
    board.remove(q.row, q.col); // <- here
    return q.row;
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
    if col == board.size() {
        board.display();
        let r = undo_last(board); // <- here
        print_solutions(board, col - 1, r + 1); // <- here
    } else if row == board.size() { // <- here
        let r = undo_last(board); // <- here
        print_solutions(board, col - 1, r + 1); // <- here
    } else if board.can_place(row, col) {
        board.place(row, col);
        print_solutions(board, col + 1, 0); // <- here
    } else {
        print_solutions(board, col, row + 1);
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0, 0);
}
