use crate::representative;
use board::Board;

/// Displays the solutions that complete `board` and stand for their class, and leaves `board` as
/// it found it. No solution has to be remembered: each can tell by itself whether it is the one.
///
/// The columns before `col` hold one queen each, placed in order, and the others hold none.
///
/// ```text
/// print_distinct(col):
///     if every column has a queen:
///         if the board is its own representative:
///             display the board
///         return
///     for each row:
///         if (row, col) is safe:
///             place a queen there
///             print_distinct(col + 1)
///             remove that queen
/// ```
pub fn print_distinct(board: &mut Board, col: usize) {
    if col == board.size() {
        let rows: Vec<usize> = board.queens().iter().map(|queen| queen.row).collect();
        if rows == representative(&rows) {
            board.display();
        }
        return;
    }
    for row in 0..board.size() {
        if board.can_place(row, col) {
            board.place(row, col);
            print_distinct(board, col + 1);
            board.remove(row, col);
        }
    }
}
