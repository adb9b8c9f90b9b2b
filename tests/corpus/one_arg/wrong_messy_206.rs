// expect: failed bad_base_case|wrong_undo|wrong_argument
// Displays before the last queen is placed, and removes from the next column instead of this one.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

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
    let mut c = col;
    if c == n {
        return; // <- here
    }
    for r in 0..n {
        if board.can_place(r, c) {
            if c == n - 1 { // <- here
                board.display(); // <- here
            }
            board.place(r, c); // <- here
            c += 1; // <- here
            print_solutions(board, c);
            board.remove(r, c); // <- here
            c -= 1; // <- here
        }
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
