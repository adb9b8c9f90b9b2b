//! The marks by which a search tracks attacks itself. Two rules share them.

use crate::syntax::{Node, Syntax};
use crate::watch::{Act, Search, Step};

/// What a search changes before it goes deeper, and what it changes when it has come back.
pub(super) struct Marks<'a> {
    setting: Vec<Node<'a>>,
    pub clearing: Vec<Node<'a>>,
}

impl<'a> Marks<'a> {
    /// As they are seen round the last call with a new queen that returned before step `at`.
    pub(super) fn before(search: &Search<'a>, at: usize) -> Option<Marks<'a>> {
        let queens = |frame: usize| search.steps[search.start_of(frame)].queens.len();
        let (left, step) = search.between(0..at).rfind(|(_, it)| {
            let frame = &search.frames[it.frame];
            it.act == Act::Leave && !frame.is_helper && queens(it.frame) > queens(frame.caller)
        })?;
        let (entered, caller) = (search.start_of(step.frame), search.frames[step.frame].caller);
        let mark = |(at, step): (usize, &Step<'a>)| {
            let is_an_element = step.node.child(0).is_some_and(|it| it.is(Syntax::Index));
            let is_mark = matches!(step.act, Act::Change(_)) && (is_an_element || step.node.is_call());
            (is_mark && search.frame(at) == caller).then_some(step.node)
        };
        let before = search.between(search.start_of_try(entered - 1)..entered);
        let after = search.between(left..search.end_of_try(left + 1));
        let setting = Vec::from_iter(before.filter_map(mark));
        let clearing = after.filter_map(mark).collect();
        (!setting.is_empty()).then_some(Marks { setting, clearing })
    }

    /// What may clear another queen's mark: it clears many, or another place than was marked.
    pub(super) fn clears_too_much(&self) -> Option<Node<'a>> {
        let places = Vec::from_iter(self.setting.iter().filter_map(|it| it.child(0)));
        let is_exact = |clearing: Node| {
            let runs_once = self.clearing.iter().filter(|&&it| it == clearing).count() == 1;
            runs_once && places.iter().any(|it| clearing.child(0).is_some_and(|place| it.reads_as(place)))
        };
        self.clearing.iter().copied().find(|&it| !is_exact(it))
    }

    /// A mark that is set, and that nothing clears.
    pub(super) fn never_cleared(&self) -> Option<Node<'a>> {
        let places = Vec::from_iter(self.clearing.iter().filter_map(|it| it.child(0)));
        let is_cleared = |place: Node| places.iter().any(|it| it.reads_as(place));
        self.setting.iter().copied().find(|mark| !mark.child(0).is_some_and(is_cleared))
    }
}
