// expect: failed not_recursive|first_choice_only|bad_base_case|wrong_undo
// Fills the columns greedily from each starting row, displays the outcome, and wipes the board.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn wipe(board: &mut Board) {
    let all = board.queens().to_vec(); // <- here
    for q in all {
        board.remove(q.row, q.col); // <- here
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
    let n = board.size();
    for start in 0..n { // <- here
        for c in col..n { // <- here
            for k in 0..n {
                let r = (start + k) % n;
                if board.can_place(r, c) {
                    board.place(r, c); // <- here
                    break; // <- here
                }
            }
        }
        board.display(); // <- here
        wipe(board); // <- here
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
