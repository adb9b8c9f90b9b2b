// expect: failed bad_base_case
// Displays whenever no row is safe, so dead ends are shown as solutions.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn safe_rows(board: &Board, col: usize) -> Vec<usize> {
    let mut out = vec![];
    if col < board.size() {
        for r in 0..board.size() {
            if board.can_place(r, col) {
                out.push(r);
            }
        }
    }
    out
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
    let todo = safe_rows(board, col);
    if todo.len() == 0 { // <- here
        // nothing left to place
        board.display(); // <- here
        return;
    }
    for r in todo {
        board.place(r, col);
        print_solutions(board, col + 1);
        board.remove(r, col);
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
