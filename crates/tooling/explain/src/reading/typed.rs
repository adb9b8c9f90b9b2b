//! What comes of reading: a board, or the reason why there is none.

use std::error::Error;
use std::fmt;

use board::Queen;

/// The largest board that is read.
pub const MAX_SIZE: usize = 20_000_000;
/// The largest file that is read.
pub const MAX_BYTES: usize = 256 << 20;
/// The most boards in one file.
pub const MAX_BOARDS: usize = 1_000_000;

/// A board as it was typed. Its squares are all on the board, and all different, but its queens may
/// attack each other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    /// The size of the board, 1 or more.
    pub size: usize,
    /// The queens, column by column.
    pub queens: Vec<Queen>,
    /// The squares on which no queen may be placed.
    pub blocked: Vec<Queen>,
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// What the user should know about the way it was read.
    pub notes: Vec<&'static str>,
}

/// Why a file was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// The line at fault, counted from 1, unless it is the whole file.
    pub line: Option<usize>,
    /// The cause, and what to do about it.
    pub cause: String,
}

impl Unreadable {
    pub(super) fn at(line: usize, cause: impl Into<String>) -> Unreadable {
        Unreadable {
            line: Some(line),
            cause: cause.into(),
        }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl Error for Unreadable {}
