// expect: failed first_choice_only
// The or stops calling the search once one branch has found something.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn explore(board: &mut Board, c: usize) -> bool {
    if c == board.size() {
        board.display();
        return true;
    }
    let mut res = false;
    for i in 0..board.size() {
        if board.can_place(i, c) {
            board.place(i, c);
            res = res || explore(board, c + 1); // <- here
            board.remove(i, c);
        }
    }
    return res;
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
    if explore(board, col) == false {
        println!("Solution does not exist");
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
