//! A traced run of a student's answer.

use std::collections::HashMap;

use board::{Action, Queen};
use cases::Call;
use cases::process::{Move, Run};

use super::{Follower, Step, StepKind};
use crate::{Exercise, Task};

/// One call of a student's answer, with its moves.
#[derive(Clone, Debug)]
pub struct Recording {
    /// The exercise.
    pub exercise: &'static Exercise,
    /// The answer's text, which the steps' lines refer to.
    pub source: String,
    /// The call that was made.
    pub call: Call,
    /// Its moves and prints, and how it ended.
    pub run: Run,
    /// Whether there were more moves than a recording keeps.
    pub is_cut: bool,
}

impl Recording {
    /// Passes each step to `on_step`, which may call [`board::stop`].
    pub fn steps(&self, mut on_step: impl FnMut(&Step)) {
        let moves = &self.run.moves;
        let depths = depths(moves);
        // An inferred removal belongs to the call that placed the queen.
        let mut placed_at: HashMap<Queen, usize> = HashMap::new();
        let mut emit = |step: Step| {
            let made = moves
                .get(step.move_index)
                .filter(|it| is_step(it, step.kind));
            let here = depths.get(step.move_index).copied().unwrap_or(1);
            let depth = match (step.kind, made) {
                (StepKind::Place(square), _) => {
                    placed_at.insert(square, here);
                    here
                }
                (StepKind::Remove(square), None) => placed_at.get(&square).copied().unwrap_or(1),
                (StepKind::Display, None) => here + 1,
                _ => here,
            };
            let line = made.and_then(|made| made.line);
            on_step(&Step {
                depth,
                line,
                ..step
            });
        };
        let replay = || {
            let mut follower = Follower::new(self.call.size, &self.call.queens);
            for made in moves {
                follower.follow(made.action, made.allowed, &made.queens, &mut emit);
            }
            if let (Some(outcome), false) = (self.run.outcomes.first(), self.is_cut) {
                follower.catch_up(&outcome.queens, &mut emit);
            }
        };
        board::record(|_| {}, replay);
    }

    /// What the answer gave as its solutions, right or wrong, if the call returned.
    pub fn solutions(&self) -> Option<Vec<&[Queen]>> {
        let outcome = self.run.outcomes.first()?;
        let displayed = outcome.displayed.iter().map(|it| it.queens.as_slice());
        let stored = outcome.solutions.iter().map(Vec::as_slice);
        let is_extended = self.exercise.task == Task::ExtendList && outcome.returned == Some(true);
        let extended = is_extended.then_some(outcome.queens.as_slice());
        Some(displayed.chain(stored).chain(extended).collect())
    }
}

/// Whether the step is the move itself, and not one that was inferred from it.
fn is_step(made: &Move, kind: StepKind) -> bool {
    match (made.action, kind) {
        (Action::Check(_) | Action::CheckList(_), StepKind::Check { .. })
        | (Action::Display { .. }, StepKind::Display) => true,
        (Action::Place(a), StepKind::Place(b)) | (Action::Remove(a), StepKind::Remove(b)) => a == b,
        _ => false,
    }
}

/// The number of calls on the stack at each move, as far as they made moves of their own.
fn depths(moves: &[Move]) -> Vec<usize> {
    let mut open: Vec<usize> = Vec::new();
    // A helper's frame is seen only once its caller has moved too. Remembering the first answer
    // for each frame keeps the depth from flickering.
    let mut first_answer: HashMap<(Option<u32>, usize), usize> = HashMap::new();
    let depth_of = |made: &Move| {
        while open.pop_if(|stack| *stack >= made.stack).is_some() {}
        open.push(made.stack);
        *first_answer
            .entry((made.line, made.stack))
            .or_insert(open.len())
    };
    moves.iter().map(depth_of).collect()
}
