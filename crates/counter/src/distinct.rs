//! Counting solutions up to rotation and reflection.
//!
//! By Burnside's lemma, the number of classes is the average, over the eight symmetries, of the
//! solutions that each leaves unchanged. Leaving the board alone keeps them all. Solutions that a
//! turn keeps are rare and quickly found, since each queen decides where one or three others go.

use crate::opening::{Square, quarter_turn};

/// The number of distinct solutions on a board that has `solutions` in all.
pub(crate) fn count(size: usize, solutions: u128) -> u128 {
    let half_turn = symmetric(size, 2, Lines::default());
    let quarter_turn = symmetric(size, 1, Lines::default());
    // A queen attacks its own mirror image, so every queen would have to stand on the mirror's
    // axis, where two attack each other.
    let mirror = u128::from(size == 1);
    (solutions + half_turn + 2 * quarter_turn + 4 * mirror) / 8
}

/// Counts the completions of a board that look the same after a turn of so many `quarters`.
fn symmetric(size: usize, quarters: usize, taken: Lines) -> u128 {
    let row = taken.rows.trailing_ones() as usize;
    if row == size {
        return 1;
    }
    (0..size)
        .filter_map(|col| place_with_images(size, quarters, taken, (row, col)))
        .map(|taken| symmetric(size, quarters, taken))
        .sum()
}

/// Places a queen on `first` and on each square that the turn takes it to, if all are safe.
fn place_with_images(
    size: usize,
    quarters: usize,
    mut taken: Lines,
    first: Square,
) -> Option<Lines> {
    let mut square = first;
    loop {
        taken = taken.place(size, square)?;
        square = (0..quarters).fold(square, |square, _| quarter_turn(size, square));
        if square == first {
            return Some(taken);
        }
    }
}

/// A bit for each line of the board that holds a queen.
#[derive(Clone, Copy, Default)]
struct Lines {
    rows: u64,
    cols: u64,
    rising: u64,
    falling: u64,
}

impl Lines {
    /// These lines and those of a queen on the square, or `None` if it is attacked.
    fn place(self, size: usize, (row, col): Square) -> Option<Lines> {
        let take = |lines: u64, line: usize| (lines >> line & 1 == 0).then_some(lines | 1 << line);
        Some(Lines {
            rows: take(self.rows, row)?,
            cols: take(self.cols, col)?,
            rising: take(self.rising, size - 1 + col - row)?,
            falling: take(self.falling, row + col)?,
        })
    }
}
