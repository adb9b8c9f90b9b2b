// expect: failed wrong_undo|wrong_argument
// The helper that lifts a queen takes x and y the other way round.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn set_queen(b: &mut Board, x: usize, y: usize) {
    b.place(y, x);
}

fn unset_queen(b: &mut Board, x: usize, y: usize) {
    b.remove(x, y); // <- here
}

fn free(b: &Board, x: usize, y: usize) -> bool {
    return b.can_place(y, x);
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
    if col == n {
        board.display();
    } else {
        let mut y = 0;
        while y < n {
            if free(board, col, y) {
                set_queen(board, col, y);
                print_solutions(board, col + 1);
                unset_queen(board, col, y); // <- here
            }
            y += 1;
        }
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
