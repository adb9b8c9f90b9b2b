//! A recorded run of a student's answer.

use std::sync::Arc;

use board::Queen;
use cases::Call;
use cases::process::Run;

use super::step::{Step, StepKind};
use crate::Exercise;

/// One call of a student's answer, with its steps.
#[derive(Clone, Debug)]
pub struct Recording {
    /// The exercise.
    pub exercise: &'static Exercise,
    /// The answer's text, which the steps' lines refer to.
    pub source: String,
    /// The call that was made.
    pub call: Call,
    /// How it ended, and what it printed. Its trace has become `steps`.
    pub run: Run,
    /// What it did.
    pub steps: Vec<KeptStep>,
}

/// A [`Step`] that owns its queens.
#[derive(Clone, Debug)]
#[allow(missing_docs)] // `Step` describes them.
pub struct KeptStep {
    pub kind: StepKind,
    pub refused: bool,
    pub queens: Arc<[Queen]>,
    pub depth: usize,
    pub line: Option<u32>,
}

impl Recording {
    /// Passes each step to `on_step`, which may call [`board::stop`].
    pub fn steps(&self, mut on_step: impl FnMut(&Step)) {
        let replay = || {
            for (move_index, kept) in self.steps.iter().enumerate() {
                on_step(&Step {
                    kind: kept.kind,
                    refused: kept.refused,
                    queens: &kept.queens,
                    depth: kept.depth,
                    line: kept.line,
                    move_index,
                });
            }
        };
        board::record(|_| {}, replay);
    }

    /// What the answer gave as its solutions, correct or wrong, if the call returned.
    pub fn solutions(&self) -> Option<Vec<&[Queen]>> {
        Some(self.exercise.solutions_in(self.run.outcomes.first()?))
    }
}
