// expect: failed wrong_argument|off_by_one
// The first call starts at column 1.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn nQueen(b: &mut Board, k: usize, n: usize) -> i32 {
    if k >= n {
        b.display();
        return 1;
    }
    let mut ways = 0;
    for i in 0..n {
        if b.can_place(i, k) {
            b.place(i, k);
            ways += nQueen(b, k + 1, n);
            b.remove(i, k);
        }
    }
    ways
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
    let ways = nQueen(board, col, n);
    println!("{} ways", ways);
}

pub fn solve(board: &mut Board) {
    let first_column = 1; // <- here
    print_solutions(board, first_column); // <- here
}
