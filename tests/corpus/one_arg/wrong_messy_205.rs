// expect: failed endless_loop
// The continue skips the step to the next row.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn putQueen(b: &mut Board, r: usize, c: usize) {
    b.place(r, c)
}

fn pickUp(b: &mut Board, r: usize, c: usize) {
    b.remove(r, c)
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
        board.display();
        return;
    }
    let mut row = 0;
    while row < board.size() { // <- here
        if !board.can_place(row, col) { // <- here
            continue; // <- here
        }
        putQueen(board, row, col);
        print_solutions(board, col + 1);
        pickUp(board, row, col);
        row += 1; // <- here
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
