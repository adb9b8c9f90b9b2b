//! Searches for every solution whose moves show no fault.

use board::{Action, Queen};
use cases::{Outcome, sorted};
use course::Task;

use super::{no_solution, not_restored, returns_at_once, solutions};
use crate::Kind;
use crate::diagnose::evidence::{Evidence, Probe};
use crate::diagnose::finding::Finding;

pub(super) fn explain(evidence: &Evidence, probe: &Probe, outcome: &Outcome) -> Option<Finding> {
    let (found, expected) = (solutions(outcome), solutions(&probe.expected));
    let mut each = found.iter();
    let wrong = each.find_map(|queens| no_solution(evidence, probe, queens));
    if let Some(finding) = wrong.or_else(|| repeated(evidence, probe)) {
        return Some(finding);
    }
    if let Some(missing) = expected.iter().find(|it| !found.contains(it)) {
        return missing_solution(evidence, probe, missing)
            .or_else(|| not_restored(evidence, probe, outcome));
    }
    if found != expected {
        return None;
    }
    not_restored(evidence, probe, outcome).or_else(|| wrong_return(evidence, probe, outcome))
}

/// Every solution was found, and nothing else, so the search is sound however odd its moves.
pub(crate) fn only_repeats(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    let mut found = solutions(probe.outcome()?);
    found.dedup();
    (found == solutions(&probe.expected)).then(|| repeated(evidence, probe))?
}

fn repeated(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    let (found, expected) = (solutions(probe.outcome()?), solutions(&probe.expected));
    let is_due = |same: &&[Vec<Queen>]| {
        same.len() <= expected.iter().filter(|it| **it == same[0]).count().max(1)
    };
    let same = found.chunk_by(|a, b| a == b).find(|it| !is_due(it))?;
    let (source, moves) = (&evidence.source, &probe.run.moves);
    let displays_it = |&index: &usize| {
        let made = &moves[index];
        matches!(made.action, Action::Display { .. }) && sorted(&made.queens) == same[0]
    };
    let second_display = (0..moves.len()).filter(displays_it).nth(1);
    let results = [".display(", "solutions.push("];
    let first_check = probe.checks().next().and_then(|(made, _)| made.line);
    let calls = source.recursive_calls();
    let story = format!(
        "{}, this solution came {} times:",
        probe.setting,
        same.len()
    );
    let finding = Finding::about(Kind::RepeatedWork, probe)
        .at_move(second_display.unwrap_or(moves.len().saturating_sub(1)))
        .saying(story)
        .showing(&same[0], &[])
        .pointing(
            source.lines_with(&results).nth(1),
            "has another line given it already?",
        )
        .pointing(
            source.outer_loop(first_check),
            "do the calls cover these squares as well?",
        )
        .pointing(
            source
                .loop_around(first_check)
                .filter(|_| evidence.forbids_loops()),
            "do the calls cover these rows as well?",
        )
        .pointing(
            calls.last().copied().filter(|_| calls.len() > 1),
            "does other code cover the same squares?",
        )
        .pointing(
            source.first(&results),
            "this is reached more than once for it",
        )
        .asking(
            "by how many ways can your code reach the same board? Each square needs trying once.",
        );
    Some(finding)
}

fn missing_solution(evidence: &Evidence, probe: &Probe, missing: &[Queen]) -> Option<Finding> {
    let (source, setting) = (&evidence.source, &probe.setting);
    let finding = |kind, story: &str| {
        Finding::about(kind, probe)
            .saying(format!("{setting}, {story}"))
            .showing(missing, &[])
    };
    if probe.call.solutions.iter().any(|it| it == missing) {
        let finding = finding(
            Kind::WrongResult,
            "this solution was in `solutions` before the call, and is gone after it:",
        )
        .titled("earlier solutions are lost")
        .pointing(
            source.first(&["solutions.clear(", "*solutions ="]),
            "this throws them away",
        )
        .asking("who else may have put something in `solutions`?");
        return Some(finding);
    }
    let is_list = evidence.exercise.task == Task::CollectAll;
    let base_stores = || {
        evidence
            .probe_base_case()
            .outcome()
            .is_some_and(|it| !it.solutions.is_empty())
    };
    if is_list && !base_stores() {
        let finding = finding(
            Kind::BadBaseCase,
            "this solution was not stored, and nor is a list that is full from the start:",
        )
        .titled("a full list is never stored")
        .pointing(source.base_case(None), "what happens here for a full list?")
        .asking("which call has a whole solution in its hands, and where should a copy go?");
        return Some(finding);
    }
    if is_list && probe.first_full_list().is_some() {
        let finding = finding(
            Kind::ResultDropped,
            "the search reached this solution, but it is not in `solutions` afterwards:",
        )
        .pointing(
            source.recursive_call(None),
            "where do this call's solutions go?",
        )
        .asking("is the list that the deeper calls append to the one that your caller gave you?");
        return Some(finding);
    }
    returns_at_once(evidence, probe)
}

fn wrong_return(evidence: &Evidence, probe: &Probe, outcome: &Outcome) -> Option<Finding> {
    let expected = probe
        .expected
        .returned
        .filter(|&it| outcome.returned != Some(it))?;
    let found = if expected {
        "found a solution"
    } else {
        "found no solution of its own"
    };
    let story = format!(
        "{}, the call {found}, but returned {}.",
        probe.setting, !expected
    );
    let source = &evidence.source;
    if evidence
        .probe_base_case()
        .outcome()
        .is_some_and(|it| it.returned == Some(false))
    {
        let finding = Finding::about(Kind::BadBaseCase, probe)
            .titled("a full list does not count as a success")
            .saying(story)
            .pointing(
                source.base_case(None),
                "what is returned here for a full list?",
            )
            .asking("the call that stores a solution has found one. What should it return?");
        return Some(finding);
    }
    let finding = Finding::about(Kind::ResultDropped, probe)
        .titled("the returned value does not say what was found")
        .saying(story)
        .pointing(
            source.last(&["solutions.is_empty()", "solutions.len()"]),
            "`solutions` may hold earlier finds",
        )
        .pointing(
            source.recursive_call(None),
            "what becomes of this call's answer?",
        )
        .asking(
            "the answer is true if any one of your recursive calls said true, and only then. How \
             do you keep track of that?",
        );
    Some(finding)
}
