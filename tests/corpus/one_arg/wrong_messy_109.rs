// expect: failed backs_up_by_calling|runaway_recursion|first_choice_only|underflow
// Goes back a column with a new call that starts again at row 0, and stops at a solution.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn row_of(board: &Board, c: usize) -> usize {
    let mut ans = 0;
    for q in board.queens() {
        if q.col == c {
            ans = q.row;
        }
    }
    ans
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
    let mut placed = false;
    let mut row = 0;
    while row < board.size() && !placed { // <- here
        if board.can_place(row, col) {
            board.place(row, col);
            placed = true; // <- here
        }
        row += 1;
    }
    if placed {
        print_solutions(board, col + 1); // <- here
    } else {
        // go back one
        let prev = row_of(board, col - 1); // <- here
        board.remove(prev, col - 1); // <- here
        print_solutions(board, col - 1); // <- here
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
