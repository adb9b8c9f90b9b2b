//! One search, with all that the page shows of it.

use cases::process::Stop;
use cases::{Call, Outcome};
use course::trace::{Recording, Step, StepKind};
use course::{Exercise, Task, Variant};
use serde::Serialize;

use crate::gallery::Gallery;
use crate::timeline::{Square, Timeline, square};

/// How far a search goes on past the cut, to fill the gallery: enough for all of size 11.
const MAX_GALLERY_STEPS: usize = 2_500_000;

/// A recorded search.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    title: String,
    about: String,
    /// Whether the code is a student's own.
    is_answer: bool,
    code_title: String,
    code: Vec<String>,
    prints: String,
    blocked: Vec<Square>,
    timeline: Timeline,
    gallery: Gallery,
    ending: Ending,
    /// The recorded move behind each step.
    #[serde(skip)]
    move_indices: Vec<usize>,
    #[serde(skip)]
    max_steps: usize,
}

/// What comes after the last step.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Ending {
    Returned {
        value: Option<bool>,
        /// The length of `solutions`, for a call that collects them.
        stored: Option<usize>,
    },
    /// `reason` completes a sentence that starts with the call.
    Stopped { reason: String, line: Option<u32> },
    /// The search went on, but the page does not.
    Cut,
}

impl Run {
    /// Runs a variant on an empty board.
    pub fn of_variant(variant: &Variant, size: usize) -> Run {
        let mut run = Run::before_steps(variant, &Call::empty(size));
        variant.steps(size, |step| {
            run.add(step, |timeline| timeline.push(step, variant.frames(step)));
        });
        run
    }

    /// Runs an exercise's reference on `call`, and shows it as `variant`'s pseudocode, which gives
    /// nothing away.
    pub fn of_reference(exercise: &Exercise, variant: &Variant, call: &Call) -> Run {
        let first_call = (exercise.suite.show_call)(call);
        let mut run = Run {
            title: "a correct run".to_string(),
            about: format!("`{first_call}`"),
            ..Run::before_steps(variant, call)
        };
        exercise.reference_steps(call, |step| {
            run.add(step, |timeline| {
                let mut frames = variant.frames(step);
                // A variant works its calls out from the board, which shows no resume point.
                if call.col > 0 {
                    frames[0].call.clone_from(&first_call);
                }
                timeline.push(step, frames);
            });
        });
        if !matches!(run.ending, Ending::Cut) {
            run.ending = Ending::returned(exercise, &exercise.reference_outcome(call));
        }
        run
    }

    /// Replays a call of a student's answer.
    pub fn of_recording(recording: &Recording) -> Run {
        let Recording { exercise, call, .. } = recording;
        let source = text::printable(&recording.source);
        let mut run = Run {
            title: format!("your {}", exercise.name()),
            about: format!("`{}`", (exercise.suite.show_call)(call)),
            is_answer: true,
            code_title: exercise.path(),
            code: source.lines().map(String::from).collect(),
            prints: text::printable(&recording.run.prints),
            blocked: call.blocked.iter().copied().map(square).collect(),
            timeline: Timeline::starting_with(&call.queens),
            gallery: Gallery::new(call.size),
            ending: Ending::Cut,
            move_indices: Vec::new(),
            max_steps: max_steps(call.size),
        };
        let (mut steps, mut ends_refused) = (0, false);
        recording.steps(|step| {
            steps += 1;
            ends_refused = step.refused;
            run.add(step, |timeline| timeline.push_by_depth(step));
        });
        run.gallery.is_cut |= recording.run.is_cut;
        let is_cut = recording.run.is_cut || steps > run.timeline.len();
        run.ending = match (&recording.run.stop, recording.run.outcomes.first()) {
            (Some(stop), _) => Ending::stopped(stop, is_cut),
            (None, Some(outcome)) if !is_cut => Ending::returned(exercise, outcome),
            (None, _) => Ending::Cut,
        };
        if let Some(last) = recording.steps.len().checked_sub(1) {
            // A diagnosis of what a call returned, or of what stopped it, names its last move.
            // Unless the board refused that move, the ending shows the trouble better.
            let has_more_to_show = !matches!(run.ending, Ending::Returned { value: None, .. });
            if has_more_to_show && !ends_refused {
                run.move_indices.retain(|&index| index < last);
            }
        }
        run
    }

    fn before_steps(variant: &Variant, call: &Call) -> Run {
        Run {
            title: variant.name.to_string(),
            about: variant.idea.to_string(),
            is_answer: false,
            code_title: "Pseudocode".to_string(),
            code: variant.pseudocode().into_iter().map(String::from).collect(),
            prints: String::new(),
            blocked: call.blocked.iter().copied().map(square).collect(),
            timeline: Timeline::starting_with(&call.queens),
            gallery: Gallery::new(call.size),
            ending: Ending::Returned {
                value: None,
                stored: None,
            },
            move_indices: Vec::new(),
            max_steps: max_steps(call.size),
        }
    }

    /// The number of the last step that a move showed, or else of the ending.
    pub(crate) fn step_of_move(&self, move_index: usize) -> usize {
        let step = self.move_indices.iter().rposition(|&it| it == move_index);
        step.unwrap_or(self.timeline.len()) + 1
    }

    /// Takes in a step, which `push` adds to the timeline if there is still room.
    fn add(&mut self, step: &Step, push: impl FnOnce(&mut Timeline)) {
        let has_room = self.timeline.len() < self.max_steps;
        if has_room {
            push(&mut self.timeline);
            self.move_indices.push(step.move_index);
        } else {
            self.ending = Ending::Cut;
        }
        if step.kind == StepKind::Display {
            let number = has_room.then(|| self.timeline.len());
            self.gallery.add(step.queens, number);
        }
        if step.move_index >= MAX_GALLERY_STEPS {
            self.gallery.is_cut = true;
            board::stop();
        }
    }
}

impl Ending {
    fn returned(exercise: &Exercise, outcome: &Outcome) -> Ending {
        Ending::Returned {
            value: outcome.returned,
            stored: (exercise.task == Task::CollectAll).then_some(outcome.solutions.len()),
        }
    }

    fn stopped(stop: &Stop, is_cut: bool) -> Ending {
        let later = if is_cut {
            "went on past this cut, and "
        } else {
            ""
        };
        Ending::Stopped {
            reason: text::printable(&format!("{later}{stop}")),
            line: match stop {
                Stop::Panic { at, .. } => at.map(|at| at.line),
                _ => None,
            },
        }
    }
}

/// All of size 9 fits. A large board's steps cost more, since its stacks are deep.
fn max_steps(size: usize) -> usize {
    if size <= 12 { 100_000 } else { 10_000 }
}
