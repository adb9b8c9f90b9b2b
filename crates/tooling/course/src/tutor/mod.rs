//! How a lesson explains a wrong answer that the grader knows too little about.
//!
//! The grader has reached its verdict and picked a small failing call. The lesson's tutor looks at
//! what that call did, and names the mistake if it can: a wrong name is worse than none.

mod moves;
mod solutions;

use std::ptr;

use board::{Queen, draw};
use cases::process::{Run, Stop};
use cases::{Call, Outcome, Rule};
pub(crate) use moves::wrong_move;
pub(crate) use solutions::{attacking_pair, repeated};

/// One lesson's knowledge of mistakes.
#[derive(Debug)]
pub struct Tutor {
    /// Names the mistake behind a failure, if it can.
    pub explain: fn(&Failure) -> Option<Mistake>,
}

impl PartialEq for Tutor {
    fn eq(&self, other: &Tutor) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Tutor {}

/// A call that went wrong, made again alone.
#[derive(Clone, Copy, Debug)]
pub struct Failure<'a> {
    /// The call.
    pub call: &'a Call,
    /// The start of a sentence about it.
    pub setting: &'a str,
    /// Its first moves, and its outcome or its stop.
    pub run: &'a Run,
    /// The reference's outcome.
    pub expected: &'a Outcome,
    /// The rule that its case broke, if the case had the right results.
    pub broken_rule: Option<Rule>,
}

/// A mistake, and what to say about it.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// Its kind.
    pub kind: Kind,
    /// The mistake in a few words.
    pub title: &'static str,
    /// What happened, a paragraph or a drawing each.
    pub story: Vec<String>,
    /// The index of the move that shows it. That move's line is the one to look at.
    pub move_index: Option<usize>,
    /// Otherwise: pieces of code, the likeliest first, that the line to look at would hold.
    pub suspects: &'static [&'static str],
    /// A remark on that line.
    pub label: &'static str,
    /// The question that leads to the fix.
    pub help: &'static str,
}

/// The grader's kinds of mistake, as far as tutors name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // The grader describes them.
pub enum Kind {
    BadBaseCase,
    EndlessLoop,
    FirstChoiceOnly,
    HardCoded,
    MissingUndo,
    RepeatedWork,
    StateSurvives,
    UncheckedPlace,
    WrongAttackTest,
    WrongResult,
    WrongUndo,
}

impl Failure<'_> {
    pub(crate) fn outcome(&self) -> Option<&Outcome> {
        self.run.outcomes.first()
    }

    /// Whether it was still at work when its moves, its time or its memory ran out.
    pub(crate) fn was_too_slow(&self) -> bool {
        use Stop::{OutOfMemory, OutOfTime, TooManyMoves};
        matches!(self.run.stop, Some(TooManyMoves | OutOfTime | OutOfMemory))
    }

    /// A drawing of `queens` among the blocked squares, with a `?` on each of `marked`. It is
    /// empty if it would be too large to help.
    pub(crate) fn drawing(&self, queens: &[Queen], marked: &[Queen]) -> String {
        const LARGEST: usize = 16;
        if self.call.size > LARGEST {
            return String::new();
        }
        let layers = [(&self.call.blocked[..], 'x'), (queens, 'Q'), (marked, '?')];
        let marks = layers
            .into_iter()
            .flat_map(|(squares, mark)| squares.iter().map(move |&it| (it, mark)));
        draw(self.call.size, marks)
    }
}

impl Mistake {
    pub(crate) fn new(kind: Kind, title: &'static str) -> Mistake {
        Mistake {
            kind,
            title,
            story: Vec::new(),
            move_index: None,
            suspects: &[],
            label: "",
            help: "",
        }
    }

    /// Adds a paragraph or a drawing, unless it is empty.
    pub(crate) fn saying(mut self, text: impl Into<String>) -> Mistake {
        self.story
            .extend(Some(text.into()).filter(|it| !it.is_empty()));
        self
    }

    pub(crate) fn at_move(self, index: usize, label: &'static str) -> Mistake {
        let move_index = Some(index);
        Mistake {
            move_index,
            label,
            ..self
        }
    }

    pub(crate) fn suspecting(
        self,
        suspects: &'static [&'static str],
        label: &'static str,
    ) -> Mistake {
        Mistake {
            suspects,
            label,
            ..self
        }
    }

    pub(crate) fn asking(self, help: &'static str) -> Mistake {
        Mistake { help, ..self }
    }
}
