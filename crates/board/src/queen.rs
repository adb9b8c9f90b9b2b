//! A queen, and the four lines that she controls.

use std::fmt;

/// The square on which a queen stands, or might stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Queen {
    /// Counted from 0 at the bottom.
    pub row: usize,
    /// Counted from 0 at the left.
    pub col: usize,
}

impl Queen {
    /// A queen on this row and column.
    pub const fn new(row: usize, col: usize) -> Queen {
        Queen { row, col }
    }
}

impl fmt::Display for Queen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}

/// One of the four lines through a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// From left to right.
    Row,
    /// From bottom to top.
    Column,
    /// The diagonal drawn like `/`.
    Rising,
    /// The diagonal drawn like `\`.
    Falling,
}

impl Line {
    pub(crate) const ALL: [Line; 4] = [Line::Row, Line::Column, Line::Rising, Line::Falling];

    /// Which of the parallel lines of this kind passes through `square`: a number below
    /// `2 * size` on the board. The arithmetic wraps, since a list may hold any square at all.
    pub(crate) fn number(self, square: Queen, size: usize) -> usize {
        match self {
            Line::Row => square.row,
            Line::Column => square.col,
            Line::Rising => square.row.wrapping_add(size).wrapping_sub(square.col),
            Line::Falling => square.row.wrapping_add(square.col),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Line::Row => "row",
            Line::Column => "column",
            Line::Rising => "rising diagonal",
            Line::Falling => "falling diagonal",
        })
    }
}

/// Why a square is not safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The attacker.
    pub queen: Queen,
    /// The line that she shares with the square.
    pub line: Line,
}

impl Attack {
    /// The attack on `square` by the earliest of `queens` that makes one.
    pub(crate) fn on(square: Queen, queens: &[Queen]) -> Option<Attack> {
        for &queen in queens {
            for line in Line::ALL {
                if line.number(queen, 0) == line.number(square, 0) {
                    return Some(Attack { queen, line });
                }
            }
        }
        None
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Attack { queen, line } = self;
        write!(f, "the queen on {queen} attacks it along the {line}")
    }
}
