// expect: failed wrong_undo
// The removal is outside the if, so it also runs for refused squares.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn is_complete(b: &Board) -> bool {
    b.queens().len() == b.size()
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
    if is_complete(board) {
        board.display();
        return;
    }
    let rows: Vec<usize> = (0..board.size()).collect();
    for idx in 0..rows.len() {
        let r = rows[idx];
        if board.can_place(r, col) {
            board.place(r, col);
            print_solutions(board, col + 1);
        } // <- here
        // backtrack
        board.remove(r, col); // <- here
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
