// expect: failed wrong_argument
// The column counter is raised for each queen placed and never lowered.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn backtrack(board: &mut Board, mut depth: usize) {
    if depth >= board.size() {
        board.display();
        return;
    }
    let here = depth;
    for i in 0..board.size() {
        if board.can_place(i, here) {
            board.place(i, here);
            depth += 1; // <- here
            backtrack(board, depth); // <- here
            board.remove(i, here); // <- here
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
    backtrack(board, col)
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
