// expect: failed exited|first_choice_only|off_by_one
// Ends the program at the first solution, and leaves out the top row.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;
use std::process;

fn finish(board: &Board) {
    board.display();
    println!("solved");
    process::exit(0); // <- here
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
    if col == board.size() {
        finish(board); // <- here
        return;
    }
    let top = board.size() - 1; // <- here
    for r in 0..top { // <- here
        if board.can_place(r, col) {
            board.place(r, col);
            print_solutions(board, col + 1);
            board.remove(r, col);
        }
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
