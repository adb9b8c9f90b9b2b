//! The kinds of mistake.

use serde::{Deserialize, Serialize};

/// The kinds of mistake. docs/grading.md describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)] // `Kind::summary` says it once, for readers and for users.
pub enum Kind {
    BacksUpByCalling,
    WrongAttackTest,
    StateSurvives,
    FirstChoiceOnly,
    ResultDropped,
    WrongUndo,
    OffByOne,
    HardCoded,
    BadBaseCase,
    MissingUndo,
    WrongArgument,
    UncheckedPlace,
    RepeatedWork,
    Underflow,
    NotRecursive,
    LoopsOverRows,
    RunawayRecursion,
    EndlessLoop,
    TooMuchOutput,
    OutOfMemory,
    Exited,
    Panic,
    WrongResult,
}

impl Kind {
    /// Whether it says only how a run ended, and not why.
    pub(crate) fn is_a_symptom(self) -> bool {
        use Kind::*;
        matches!(
            self,
            RunawayRecursion | EndlessLoop | TooMuchOutput | OutOfMemory | Panic | WrongResult
        )
    }

    /// The idea that this mistake misses, and a way to see it for oneself. Neither tells the fix.
    pub fn advice(self) -> (&'static str, &'static str) {
        let name = format!("{self:?}").to_lowercase();
        let mut sections = include_str!("../advice.md").split("## ").map(str::lines);
        let advice = sections.find_map(|mut lines| {
            (lines.next()?.replace('_', "") == name).then_some((lines.next()?, lines.next()?))
        });
        advice.unwrap_or_default()
    }

    /// The mistake in a few words.
    pub fn summary(self) -> &'static str {
        match self {
            Kind::BacksUpByCalling => "the search backs up by calling, not by returning",
            Kind::WrongAttackTest => "the attack test is wrong",
            Kind::StateSurvives => "something is left over from an earlier search",
            Kind::FirstChoiceOnly => "a call gives up with squares untried",
            Kind::ResultDropped => "what the recursive call found is lost",
            Kind::WrongUndo => "the wrong queen is taken back, or at the wrong time",
            Kind::OffByOne => "a range is off by one",
            Kind::HardCoded => "something is built in that should be worked out",
            Kind::BadBaseCase => "the base case is wrong",
            Kind::MissingUndo => "a queen is never taken back",
            Kind::WrongArgument => "a call is given the wrong argument",
            Kind::UncheckedPlace => "a queen is placed without a check",
            Kind::RepeatedWork => "the same solution is found more than once",
            Kind::Underflow => "a subtraction goes below zero",
            Kind::NotRecursive => "the results are correct, but the search is not recursive",
            Kind::LoopsOverRows => "the results are correct, but a loop tries the rows",
            Kind::RunawayRecursion => "the recursion never ends",
            Kind::EndlessLoop => "the answer never finishes",
            Kind::TooMuchOutput => "the answer prints too much",
            Kind::OutOfMemory => "the answer uses too much memory",
            Kind::Exited => "the answer ends the whole program",
            Kind::Panic => "the answer panics",
            Kind::WrongResult => "the result is wrong",
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde::de::value::{Error, StrDeserializer};

    use super::*;

    #[test]
    fn every_piece_of_advice_is_for_a_kind_and_every_kind_has_one() {
        let headings = include_str!("../advice.md")
            .lines()
            .filter_map(|it| it.strip_prefix("## "));
        let read = |name| Kind::deserialize(StrDeserializer::<Error>::new(name)).unwrap();
        let kinds = BTreeSet::from_iter(headings.map(read));
        assert_eq!(kinds.len(), Kind::WrongResult as usize + 1);
        for (idea, experiment) in kinds.into_iter().map(Kind::advice) {
            assert!(!idea.is_empty() && !experiment.is_empty());
        }
    }
}
