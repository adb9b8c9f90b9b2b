//! Searches for one solution whose moves show no fault.

use cases::{Outcome, list_of};

use super::{attack_among, no_solution, not_restored, returns_at_once};
use crate::Kind;
use crate::diagnose::evidence::{Evidence, Probe};
use crate::diagnose::finding::Finding;

pub(super) fn explain(evidence: &Evidence, probe: &Probe, outcome: &Outcome) -> Option<Finding> {
    let (source, setting) = (&evidence.source, &probe.setting);
    if outcome.returned == Some(false) {
        if probe.expected.returned == Some(false) {
            return not_restored(evidence, probe, outcome);
        }
        return solution_passed_over(evidence, probe)
            .or_else(|| not_restored(evidence, probe, outcome))
            .or_else(|| returns_at_once(evidence, probe));
    }
    let is_full = outcome.queens.len() >= probe.call.size;
    if is_full || attack_among(&outcome.queens).is_some() {
        return no_solution(evidence, probe, &outcome.queens);
    }
    let left = list_of(&outcome.queens);
    let base_keeps_list = || {
        evidence
            .probe_base_case()
            .outcome()
            .is_some_and(|it| it.queens.len() == 4)
    };
    let Some((index, solution)) = probe.first_full_list() else {
        if probe.run.moves.is_empty() && outcome.queens.len() + 1 == probe.call.size {
            return no_solution(evidence, probe, &outcome.queens);
        }
        if !base_keeps_list() || (probe.run.moves.is_empty() && outcome.queens.is_empty()) {
            return returns_at_once(evidence, probe);
        }
        let call = source.recursive_call(None);
        let unearned_true = source
            .block_end(call)
            .filter(|_| source.has(call, &["if "]))
            .and_then(|end| source.next(Some(end + 1), &["true"]));
        let finding = Finding::about(Kind::ResultDropped, probe)
            .titled("it returns true without a solution")
            .saying(format!(
                "{setting}, the search found no solution, yet returned true with this list:"
            ))
            .showing(&outcome.queens, &[])
            .pointing(unearned_true, "this says true whatever the call found")
            .pointing(call, "what becomes of this call's answer?")
            .asking(
                "a safe square may still lead to a dead end. What are the only two reasons to \
                 return true?",
            );
        return Some(finding);
    };
    let story = format!(
        "{setting}, the search reached this solution and returned true, but left the list as \
         {left}:"
    );
    let finding = |kind| {
        Finding::about(kind, probe)
            .at_move(index)
            .saying(&story)
            .showing(&solution, &[])
    };
    Some(match source.undo() {
        Some(undo) => finding(Kind::WrongUndo)
            .titled("queens are taken back after a success")
            .pointing(Some(undo), "this also runs when the call succeeded")
            .asking(
                "how does your caller get to see the solution? When, and only when, should a \
                 queen be popped?",
            ),
        None => finding(Kind::ResultDropped)
            .pointing(source.recursive_call(None), "this call fills a copy")
            .asking("how does the finished list get back into `queens`?"),
    })
}

/// The search for one solution reached it, and did not stop with `true`.
pub(crate) fn solution_passed_over(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    let is_full_already = probe.call.queens.len() == probe.call.size;
    let given = is_full_already.then(|| (0, probe.call.queens.clone()));
    let base_is_wrong = evidence
        .probe_base_case()
        .outcome()
        .is_none_or(|it| it.returned != Some(true));
    let unseen =
        (probe.run.moves.is_empty() && base_is_wrong).then(|| (0, probe.expected.queens.clone()));
    let (index, solution) = probe.first_full_list().or(given).or(unseen)?;
    let story = format!(
        "{}, the search reached this solution, but did not end there with true:",
        probe.setting
    );
    let finding = |kind| {
        Finding::about(kind, probe)
            .at_move(index)
            .saying(&story)
            .showing(&solution, &[])
    };
    let source = &evidence.source;
    Some(match base_is_wrong {
        true => finding(Kind::BadBaseCase)
            .titled("a full list does not count as a success")
            .pointing(
                source.base_case(None),
                "what is returned here for a full list?",
            )
            .asking("what should a call return when there is no row left to fill?"),
        false => finding(Kind::ResultDropped)
            .pointing(source.recursive_call(None), "this call returned true")
            .asking(
                "the recursive call tells you whether the queen led to a solution. What should a \
                 true make you do at once?",
            ),
    })
}
