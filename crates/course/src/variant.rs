//! What the course knows about one way to write the search.

use std::cell::RefCell;

use board::{Action, Event, Queen};

use crate::stub;
use crate::trace::{Follower, Frame, Step, StepKind};

/// One way to write the search.
#[derive(Debug)]
pub struct Variant {
    /// Its name, for `--variant`.
    pub name: &'static str,
    /// What sets it apart, in a line.
    pub idea: &'static str,
    /// Which solutions it finds.
    pub finds: Finds,
    /// The largest size that the command runs it on.
    pub max_size: usize,
    /// The lesson's file.
    pub source: &'static str,
    pub(crate) search: Search,
    pub(crate) calls: Calls,
}

/// Which solutions a variant finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finds {
    /// Every one.
    All,
    /// The first that it comes to.
    One,
}

/// The limit for plain backtracking, which is hopeless well before it.
pub(crate) const MAX_BACKTRACKING_SIZE: usize = 64;

/// Runs a search on an empty board of some size, and returns the queens that it leaves behind.
/// Each solution is either displayed or passed to the closure.
type Search = fn(usize, &mut dyn FnMut(&[Queen])) -> Vec<Queen>;

/// How to work out the call stack from a step. It can't be measured, since an optimised build
/// turns calls into jumps.
#[derive(Debug)]
pub(crate) struct Calls {
    pub(crate) depth: fn(&Step) -> usize,
    /// Each open call, outermost first, and some words from the line of pseudocode at which it
    /// makes the next.
    pub(crate) frames: fn(&Step) -> Vec<(String, &'static str)>,
    /// Some words from the lines that check, place, remove and display.
    pub(crate) lines: [&'static str; 4],
}

impl Variant {
    /// Its pseudocode, a line each.
    pub fn pseudocode(&self) -> Vec<&'static str> {
        stub::pseudocode(self.source)
    }

    /// Passes each solution to `found` as soon as it is found. `found` may call [`board::stop`].
    pub fn solve(&self, size: usize, found: impl FnMut(&[Queen])) {
        // A solution comes by one of two ways, and never by both at once.
        let found = RefCell::new(found);
        let on_event = |event: &Event| {
            if let Action::Display { .. } = event.action {
                found.borrow_mut()(event.queens);
            }
        };
        board::record(on_event, || {
            (self.search)(size, &mut |solution| found.borrow_mut()(solution))
        });
    }

    /// Passes each step of the search to `on_step`, which may call [`board::stop`]. Lines are
    /// those of the pseudocode.
    pub fn steps(&self, size: usize, mut on_step: impl FnMut(&Step)) {
        let [check, place, remove, display] = self.calls.lines.map(|it| self.line_with(it));
        let mut emit = |step: Step| {
            let line = match step.kind {
                StepKind::Check { .. } => check,
                StepKind::Place(_) => place,
                StepKind::Remove(_) => remove,
                StepKind::Display => display,
            };
            let depth = (self.calls.depth)(&step);
            on_step(&Step {
                line,
                depth,
                ..step
            });
        };
        let mut follower = Follower::new(size, &[]);
        let left = board::record(
            |event| follower.follow(event.action, event.allowed, event.queens, &mut emit),
            || (self.search)(size, &mut |_| {}),
        );
        if let Some(left) = left {
            board::record(|_| {}, || follower.catch_up(&left, &mut emit));
        }
    }

    /// The call stack at one of this variant's steps, outermost call first.
    pub fn frames(&self, step: &Step) -> Vec<Frame> {
        let mut frames: Vec<Frame> = (self.calls.frames)(step)
            .into_iter()
            .map(|(call, words)| Frame {
                call,
                line: self.line_with(words),
            })
            .collect();
        if let Some(innermost) = frames.last_mut() {
            innermost.line = step.line;
        }
        frames
    }

    fn line_with(&self, words: &str) -> Option<u32> {
        let mut numbered = (1..).zip(self.pseudocode());
        numbered.find_map(|(number, line)| line.contains(words).then_some(number))
    }
}
