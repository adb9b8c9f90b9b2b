// expect: passed
// Right: lifts the previous try at the top of the loop, and the last one after it.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn lift(board: &mut Board, r: i32, c: usize) {
    if r != -1 {
        board.remove(r as usize, c);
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
    if board.size() == col {
        board.display();
        return;
    }
    let mut standing: i32 = -1;
    let mut r = 0;
    while r < board.size() {
        lift(board, standing, col);
        standing = -1;
        if board.can_place(r, col) {
            board.place(r, col);
            standing = r as i32;
            print_solutions(board, col + 1);
        }
        r = r + 1;
    }
    lift(board, standing, col);
}

fn main() {
    let mut b = Board::new(8);
    solve(&mut b);
    println!("bye");
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
