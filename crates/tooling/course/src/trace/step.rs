//! One thing that a search did.

use board::Queen;

/// One thing that a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<'a> {
    /// What it did.
    pub kind: StepKind,
    /// Whether the board refused it with a panic. Only a student's step can be refused.
    pub refused: bool,
    /// The queens afterwards, oldest first.
    pub queens: &'a [Queen],
    /// The number of calls on the stack: 1 in the first call.
    pub depth: usize,
    /// The line, counted from 1: of a variant's pseudocode, or of a student's file. A queen that
    /// goes because a copy of the board is dropped has none.
    pub line: Option<u32>,
    /// The index of the recorded move that showed it.
    pub move_index: usize,
}

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// Asks whether a square is safe. [`board::given::attack_on`] tells why it is not.
    Check {
        /// The square.
        square: Queen,
        /// The answer.
        safe: bool,
    },
    /// Puts a queen down.
    Place(Queen),
    /// Takes a queen back.
    Remove(Queen),
    /// Displays the board, or fills the list.
    Display,
}

/// One call on a variant's stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The call with its arguments, as the pseudocode would write it.
    pub call: String,
    /// The line of pseudocode at which it stands.
    pub line: Option<u32>,
}

impl Step<'_> {
    /// The square that the step is about, unless it is a display.
    pub fn square(&self) -> Option<Queen> {
        match self.kind {
            StepKind::Check { square, .. } | StepKind::Place(square) | StepKind::Remove(square) => {
                Some(square)
            }
            StepKind::Display => None,
        }
    }

    /// The queens that the callers placed: all but this step's own.
    pub(crate) fn earlier_queens(&self) -> &[Queen] {
        match self.kind {
            StepKind::Place(_) => &self.queens[..self.queens.len() - 1],
            _ => self.queens,
        }
    }
}
