// expect: failed unchecked_place|first_choice_only
// Places a queen before asking whether she is safe, and breaks after the first branch.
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
    if col >= board.size() {
        println!("-----");
        board.display();
        return;
    }
    for k in 0..board.size() {
        board.place(k, col); // <- here
        let good = board.can_place(k, col); // <- here
        if good {
            print_solutions(board, col + 1);
            board.remove(k, col);
            break; // <- here
        } else {
            board.remove(k, col);
        }
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
