// expect: failed first_choice_only|missing_undo|hard_coded
// Stops at the first solution with its queens in place, and always tries eight rows.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

const SIZE: usize = 8; // <- here

fn solve_util(board: &mut Board, col: usize) -> bool {
    if col >= board.size() {
        return true; // <- here
    }
    for i in 0..SIZE { // <- here
        if board.can_place(i, col) {
            board.place(i, col);
            if solve_util(board, col + 1) { // <- here
                return true; // <- here
            }
            board.remove(i, col);
        }
    }
    false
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
    if solve_util(board, col) { // <- here
        board.display(); // <- here
    } else {
        println!("no solution");
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
