// expect: failed off_by_one|bad_base_case|missing_undo
// The rows run up to and including the size, the base case is a column late, and nothing is removed.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn tryPlace(board: &mut Board, row: usize, col: usize) -> bool {
    let ok = board.can_place(row, col);
    if ok {
        board.place(row, col);
    }
    ok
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
    let n = board.size();
    if col > n { // <- here
        board.display();
        return;
    }
    let mut i = 0;
    while i <= n { // <- here
        if tryPlace(board, i, col) {
            print_solutions(board, col + 1); // <- here
        } // <- here
        i += 1;
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
