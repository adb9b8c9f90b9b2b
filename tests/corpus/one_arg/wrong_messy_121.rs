// expect: failed repeated_work
// Loops over the columns too, so each solution is reached in every order.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn count_queens(board: &Board) -> usize {
    let mut cnt = 0;
    for _q in board.queens() {
        cnt += 1;
    }
    cnt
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
    if count_queens(board) == n {
        board.display();
        return;
    }
    for j in 0..n { // <- here
        for i in 0..n {
            if board.can_place(i, j) {
                board.place(i, j);
                print_solutions(board, col + 1); // <- here
                board.remove(i, j);
            }
        }
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
