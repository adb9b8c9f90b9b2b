// expect: failed off_by_one
// The row is raised before it is used, so row 0 is never tried.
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
    let N = board.size();
    if col >= N {
        board.display();
        return;
    }
    let mut r = 0; // <- here
    while r < N - 1 { // <- here
        r += 1; // <- here
        let safe = board.can_place(r, col);
        if safe == false {
            continue;
        }
        board.place(r, col);
        print_solutions(board, col + 1);
        board.remove(r, col);
    }
}

fn main() {
    let mut b = Board::new(6);
    solve(&mut b);
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
