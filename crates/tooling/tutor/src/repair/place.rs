//! How an edit and a mistake are matched.

use super::sort::Sort;
use crate::mistake::Mistake;

/// Where an edit is, for the diagnosis to point at.
#[derive(Clone)]
pub(crate) struct Place {
    pub sort: Sort,
    /// The node to point at.
    pub node: usize,
    /// The lines that it changes, or goes with.
    pub lines: Vec<u32>,
}

/// How well an edit fits a mistake, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    FirstSpan,
    SecondSpan,
    /// It is elsewhere, but of a sort that fixes such mistakes.
    Kind,
}

impl Place {
    pub(crate) fn fit(&self, mistake: &Mistake) -> Option<Fit> {
        let mut spans = mistake.spans.iter().zip([Fit::FirstSpan, Fit::SecondSpan]);
        let fit = spans
            .find(|(span, _)| self.lines.contains(&span.line))
            .map(|it| it.1);
        fit.or(self.sort.fixes(mistake.kind).then_some(Fit::Kind))
    }
}
