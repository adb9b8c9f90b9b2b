// expect: passed
// Right: permutes the unused rows by swapping.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

fn swap_em(a: &mut Vec<usize>, i: usize, j: usize) {
    let tmp = a[i];
    a[i] = a[j];
    a[j] = tmp;
}

fn permute(board: &mut Board, a: &mut Vec<usize>, k: usize, c: usize) {
    if k == a.len() {
        board.display();
        return;
    }
    for i in k..a.len() {
        swap_em(a, k, i);
        if board.can_place(a[k], c) {
            board.place(a[k], c);
            permute(board, a, k + 1, c + 1);
            board.remove(a[k], c);
        }
        swap_em(a, k, i);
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
    let mut a = Vec::new();
    for r in 0..board.size() {
        if !board.queens().iter().any(|q| q.row == r) {
            a.push(r);
        }
    }
    permute(board, &mut a, 0, col);
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
