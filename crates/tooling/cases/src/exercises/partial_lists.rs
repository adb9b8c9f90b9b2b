//! Starting points for the searches on a list.

use board::{Board, Queen};

use crate::Call;

/// A call for every way to fill the first `rows` rows safely.
///
/// It counts through all ways, safe or not, because a search here would give an exercise away.
fn partial_lists(size: usize, rows: usize) -> impl Iterator<Item = Call> {
    let power = move |row: usize| size.pow(row as u32);
    let nth = move |number: usize| {
        let cols: Vec<usize> = (0..rows)
            .rev()
            .map(|row| number / power(row) % size)
            .collect();
        Call::after(size, &cols)
    };
    (0..power(rows))
        .map(nth)
        .filter(|call| is_peaceful(call.size, &call.queens))
}

/// Whether all of `queens` are on the board, and none attacks another.
pub(crate) fn is_peaceful(size: usize, queens: &[Queen]) -> bool {
    let mut board = Board::new(size);
    for queen in queens {
        if queen.row >= size || queen.col >= size || !board.can_place(queen.row, queen.col) {
            return false;
        }
        board.place(queen.row, queen.col);
    }
    true
}

/// The same for any number of rows, from none to all.
pub(crate) fn all_partial_lists(size: usize) -> impl Iterator<Item = Call> {
    (0..=size).flat_map(move |rows| partial_lists(size, rows))
}
