// expect: failed missing_undo
// The last column's queen is left on the board after a display.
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
    let lastCol = board.size() as i32 - 1;
    if col as i32 > lastCol {
        board.display();
        return;
    }
    for row in 0..board.size() {
        if !board.can_place(row, col) {
            continue;
        }
        board.place(row, col);
        if col as i32 == lastCol {
            println!("Found one:");
            board.display(); // <- here
            continue; // <- here
        }
        print_solutions(board, col + 1);
        board.remove(row, col); // <- here
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
