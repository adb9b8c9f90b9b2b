//! Names the mistake in an answer that has failed.
//!
//! The verdict is already in, and nothing here can change it. A small failing call is run again
//! with its moves traced, and the first move that no right answer would make gives the kind. The
//! source text is read only to find the line for a mistake that leaves no move of its own.

mod attack_test;
mod axes;
mod built_in;
mod evidence;
mod finding;
mod outcome;
mod recursion;
mod source;
mod stop;
mod tutored;
mod walk;

use cases::Rule;
use cases::process::{Limits, Stop};
use course::Task;

use self::evidence::{Evidence, Probe};
use self::finding::Finding;
use crate::compile::Answer;
use crate::judge::Trial;
use crate::program::Program;
use crate::{Diagnosis, Error, Kind};

/// A further failing call seldom shows what the first few don't.
const MOST_WITNESSES: usize = 3;

/// The diagnosis with the prints that go with it, or `None` if the answer has not been started.
pub(crate) fn diagnose(
    program: &Program,
    answer: Answer,
    trials: &[Trial],
    limits: Limits,
) -> Result<Option<(Diagnosis, String)>, Error> {
    let evidence = Evidence::new(program, answer, trials, limits);
    let finding = (!is_not_started(&evidence))
        .then(|| find(&evidence).unwrap_or_else(|| only_hidden_cases_fail(trials)));
    let diagnosis = finding.map(|finding| finding.into_diagnosis(&evidence.source));
    evidence.into_fault().map(|()| diagnosis)
}

fn is_not_started(evidence: &Evidence) -> bool {
    let is_todo = |trial: &&Trial| {
        trial.run.outcomes.is_empty() && trial.run.stop.as_ref().is_some_and(Stop::is_todo)
    };
    evidence.trials.iter().all(is_todo)
        && evidence
            .probe(&evidence.trials[0].known.case.calls[0])
            .run
            .moves
            .is_empty()
}

fn find(evidence: &Evidence) -> Option<Finding> {
    if let Task::Tutored(tutor) = evidence.exercise.task {
        return tutored::find(evidence, tutor);
    }
    if let Some(finding) = attack_test::uses_the_given_test(evidence) {
        return Some(finding);
    }
    let wrong_calls = evidence.wrong_calls();
    // A search that doesn't backtrack may also be too slow for the largest boards.
    if wrong_calls
        .iter()
        .all(|wrong| wrong.was_stopped && wrong.call.size > 8)
        && let Some(finding) = recursion::broken_rule(evidence)
    {
        return Some(finding);
    }

    let smallest = wrong_calls.first()?;
    let first = evidence.probe(smallest.call);
    if first.is_right {
        return Some(stop::only_after_other_calls(evidence, smallest, &first));
    }
    if evidence.exercise.task == Task::TestSquare {
        return Some(attack_test::explain(evidence, &wrong_calls, &first));
    }
    if let Some(finding) = built_in::size_or_table(evidence, &first) {
        return Some(finding);
    }
    let witnesses = wrong_calls.iter().take(MOST_WITNESSES);
    let finding = witnesses
        .map(|wrong| evidence.probe(wrong.call))
        .filter(|probe| !probe.is_right)
        .find_map(|probe| explain(evidence, &probe));
    Some(finding.unwrap_or_else(|| outcome::wrong_result(evidence, &first)))
}

/// After two mistakes whose moves would mislead, the earliest sign wins: a wrong move, then how
/// the run was stopped, then what it returned.
fn explain(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    outcome::only_repeats(evidence, probe)
        .or_else(|| built_in::size_changes(evidence, probe))
        .or_else(|| walk::first_wrong_move(evidence, probe))
        .or_else(|| stop::explain(evidence, probe))
        .or_else(|| outcome::explain(evidence, probe))
}

fn only_hidden_cases_fail(trials: &[Trial]) -> Finding {
    let failed = trials.iter().find(|trial| !trial.passed());
    let kind = match failed.map(|trial| (&trial.run.stop, &trial.breach)) {
        Some((Some(stop), _)) => stop::kind_of(stop),
        Some((_, Some(breach))) if breach.rule == Rule::Restore => Kind::MissingUndo,
        _ => Kind::WrongResult,
    };
    Finding::new(kind)
        .titled("a hidden case fails")
        .saying("Every case that you can see passes, but not every hidden one.")
        .asking(
            "hidden cases follow the rules in the comment above the function. Does your answer \
             rely on anything that the comment doesn't promise, such as a largest size?",
        )
}
