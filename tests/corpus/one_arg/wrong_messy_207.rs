// expect: failed missing_undo|wrong_undo
// The queen is removed only when her branch found nothing.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn solveNQ(board: &mut Board, col: usize, count: &mut u32) {
    if col == board.size() {
        *count += 1;
        println!("Solution {}:", count);
        board.display();
        return;
    }
    for row in 0..board.size() {
        if board.can_place(row, col) {
            let before = *count;
            board.place(row, col);
            solveNQ(board, col + 1, count);
            if *count == before { // <- here
                board.remove(row, col); // <- here
            }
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
    let mut count = 0;
    solveNQ(board, col, &mut count);
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
