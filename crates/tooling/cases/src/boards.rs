//! Moves that are made on an answer's behalf. They have a file of their own, so that their lines
//! are never taken for the answer's.

use board::{Board, Queen};

/// A board that holds `queens`, of which none attacks another. No recorder sees them placed.
pub fn board_with(size: usize, queens: &[Queen]) -> Board {
    let mut board = Board::new(size);
    let place_all = || queens.iter().for_each(|it| board.place(it.row, it.col));
    board::record(|_| {}, place_all);
    board
}

/// Displays each board as soon as it comes.
pub(crate) fn display_each(boards: impl Iterator<Item = Board>) {
    boards.for_each(|board| board.display());
}
