// completion: complete a partial board, the most constrained line first.
// Grade it with `queens check completion`, or with `cargo test --test completion`.

use board::{Board, Queen};

/// Displays, once each, every solution that completes `board` with queens on squares of `open`,
/// and leaves `board` as it found it.
///
/// The board's queens may stand anywhere. `open` lists the squares that are not blocked, once
/// each; some may be attacked. Any order of filling is correct if it is fast enough, but in a fixed
/// one some boards take years. Go for the row *or column* that has the fewest safe squares left.
///
/// ```text
/// print_completions(open):
///     if the board is full:
///         display the board
///         return
///     safe = each open square that is safe
///     line = the empty row or column with the fewest of them
///     for each safe square in that line:
///         place a queen there
///         print_completions(safe)
///         remove that queen
/// ```
#[allow(unused_variables, clippy::ptr_arg)] // Delete this line once you have started.
pub fn print_completions(board: &mut Board, open: &[Queen]) {
    todo!()
}
