//! Runs calls in a process of their own, so that an answer which loops, overflows its stack or
//! exits costs only the case that it was running.
//!
//! The child only produces values. It is told its job in an argument, and reports on a pipe that
//! takes the place of its standard input, so nothing that it prints can mix with the report.
//! The parent keeps the clock and reaches the verdict.

mod child;
mod limits;
pub(crate) mod memory;
mod parent;
mod platform;
mod stop;
mod wire;
#[cfg(test)]
mod wire_tests;

use board::{Action, Queen};
pub use child::serve_if_asked;
pub use limits::{Allowance, Limits};
pub use memory::Metered;
pub use parent::run;
pub use stop::Stop;

use crate::{Call, Outcome};

/// What a child is asked to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    /// The calls to make, in order.
    pub calls: Vec<Call>,
    /// What they may use, all together.
    pub allowance: Allowance,
    /// How many moves to report, from the first on. A verdict needs none.
    pub moves_to_trace: usize,
}

impl Job {
    /// The argument that tells a child this job. Windows allows a command 32,767 characters.
    pub fn argument(&self) -> String {
        wire::encode_job(self)
    }
}

/// What came of a job.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// An outcome for each call that returned.
    pub outcomes: Vec<Outcome>,
    /// What ended the next call, if not all of them returned.
    pub stop: Option<Stop>,
    /// The moves that were traced.
    pub moves: Vec<Move>,
    /// The start of what the answer printed.
    pub prints: String,
}

/// A [`board::Event`], kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// What was done.
    pub action: Action,
    /// For a check, whether the square is safe. For any other move, whether the board accepted it.
    pub allowed: bool,
    /// The queens before the move, oldest first.
    pub queens: Vec<Queen>,
    /// The line of the answer that made the move.
    pub line: Option<u32>,
    /// The bytes of stack in use: the same throughout one call, and more in a deeper one.
    pub stack: usize,
}
