// expect: failed hard_coded|not_recursive|bad_base_case
// Four nested loops stand in for the recursion, so only size 4 works.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn put(b: &mut Board, r: usize, c: usize) -> bool {
    if b.can_place(r, c) {
        b.place(r, c);
        true
    } else {
        false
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
    let n = board.size();
    if n < 4 { // <- here
        return; // <- here
    }
    for a in 0..n { // <- here
        if !put(board, a, 0) { continue; } // <- here
        for b in 0..n { // <- here
            if !put(board, b, 1) { continue; } // <- here
            for c in 0..n { // <- here
                if !put(board, c, 2) { continue; } // <- here
                for d in 0..n { // <- here
                    if !put(board, d, 3) { continue; } // <- here
                    board.display(); // <- here
                    board.remove(d, 3);
                }
                board.remove(c, 2);
            }
            board.remove(b, 1);
        }
        board.remove(a, 0);
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
