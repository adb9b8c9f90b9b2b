//! How much an answer may use before it is stopped.
//!
//! Moves, output and memory are counted, so they stop an answer at the same point on any machine.
//! The clock is left with loops that do none of those.

use std::time::Duration;

use crate::Call;

/// The limits for one case on a large board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Bytes on the heap at any one time.
    pub memory: usize,
}

impl Limits {
    /// Room enough to try every permutation of size 9, far more than backtracking needs.
    pub const DEFAULT: Limits = Limits {
        time: Duration::from_secs(3),
        memory: 256 << 20,
    };

    /// Boards up to this size get a small allowance, which finds most endless loops quickly.
    pub const LARGEST_SMALL_BOARD: usize = 6;

    /// The allowance for one job.
    pub fn allowance(self, calls: &[Call]) -> Allowance {
        let large = Allowance {
            time: self.time,
            memory: self.memory,
            moves: 30_000_000,
            output: 64 << 20,
        };
        if calls
            .iter()
            .any(|call| call.size > Limits::LARGEST_SMALL_BOARD)
        {
            return large;
        }
        Allowance {
            time: self.time / 6,
            moves: 1_000_000,
            output: 4 << 20,
            ..large
        }
    }
}

/// What one job may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// Processor time.
    pub time: Duration,
    /// Bytes on the heap at any one time.
    pub memory: usize,
    /// Checks, placements, removals and displays.
    pub moves: usize,
    /// Bytes printed. A line end counts as 32, since each line is a system call.
    pub output: usize,
}

impl Allowance {
    /// A smaller allowance, for an answer that has already used one up. It is still many times
    /// what backtracking needs, and spares everyone the same wait in every case.
    #[must_use]
    pub fn shortened(self) -> Allowance {
        Allowance {
            time: (self.time / 10).max(self.time.min(Duration::from_millis(200))),
            moves: self.moves / 10,
            output: self.output / 4,
            ..self
        }
    }
}
