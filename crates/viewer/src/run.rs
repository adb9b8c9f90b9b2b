//! One search, with all that the page shows of it.

use cases::process::Stop;
use course::Variant;
use course::trace::{Recording, Step, StepKind};
use serde::Serialize;

use crate::gallery::Gallery;
use crate::timeline::Timeline;

/// How far a search goes on past the cut, to fill the gallery: enough for all of size 11.
const MAX_GALLERY_STEPS: usize = 2_500_000;

/// A recorded search.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    title: String,
    about: String,
    code_title: String,
    code: Vec<String>,
    prints: String,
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
    },
    /// `reason` completes a sentence that starts with the call.
    Stopped {
        reason: String,
        line: Option<u32>,
    },
    /// The search went on, but the page does not.
    Cut,
}

impl Run {
    /// Runs a variant on an empty board.
    pub fn of_variant(variant: &Variant, size: usize) -> Run {
        let mut run = Run {
            title: variant.name.to_string(),
            about: variant.idea.to_string(),
            code_title: "Pseudocode".to_string(),
            code: variant.pseudocode().into_iter().map(String::from).collect(),
            prints: String::new(),
            timeline: Timeline::default(),
            gallery: Gallery::new(size),
            ending: Ending::Returned { value: None },
            move_indices: Vec::new(),
            max_steps: max_steps(size),
        };
        variant.steps(size, |step| {
            run.add(step, |timeline| timeline.push(step, variant.frames(step)));
        });
        run
    }

    /// Replays a call of a student's answer.
    pub fn of_recording(recording: &Recording) -> Run {
        let Recording { exercise, call, .. } = recording;
        let source = text::printable(&recording.source);
        let mut run = Run {
            title: format!("your {}", exercise.name()),
            about: format!("`{}`", (exercise.suite.show_call)(call)),
            code_title: exercise.path(),
            code: source.lines().map(String::from).collect(),
            prints: text::printable(&recording.run.prints),
            timeline: Timeline::starting_with(&call.queens),
            gallery: Gallery::new(call.size),
            ending: Ending::Cut,
            move_indices: Vec::new(),
            max_steps: max_steps(call.size),
        };
        let mut steps = 0;
        recording.steps(|step| {
            steps += 1;
            run.add(step, |timeline| timeline.push_by_depth(step));
        });
        run.gallery.is_cut |= recording.is_cut;
        let is_cut = recording.is_cut || steps > run.timeline.len();
        run.ending = match &recording.run.stop {
            Some(stop) => Ending::stopped(stop, is_cut),
            None if is_cut => Ending::Cut,
            None => Ending::Returned {
                value: recording.run.outcomes.first().and_then(|it| it.returned),
            },
        };
        run
    }

    /// The number of steps after which the run was cut, if it was.
    pub fn cut_after(&self) -> Option<usize> {
        matches!(self.ending, Ending::Cut).then(|| self.timeline.len())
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
    fn stopped(stop: &Stop, is_cut: bool) -> Ending {
        let later = if is_cut {
            "went on past this cut, and "
        } else {
            ""
        };
        Ending::Stopped {
            reason: text::printable(&format!("{later}{stop}")),
            line: match stop {
                Stop::Panic { line, .. } => *line,
                _ => None,
            },
        }
    }
}

/// All of size 9 fits. A large board's steps cost more, since its stacks are deep.
fn max_steps(size: usize) -> usize {
    if size <= 12 { 100_000 } else { 10_000 }
}
