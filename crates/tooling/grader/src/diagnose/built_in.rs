//! Answers that lose track of the size of the board.

use cases::Call;
use course::Task;

use super::evidence::{Evidence, Probe};
use super::finding::Finding;
use super::{outcome, walk};
use crate::Kind;

pub(super) fn size_or_table(evidence: &Evidence, wrong: &Probe) -> Option<Finding> {
    let right = right_sizes(evidence);
    let &largest = right.last()?;
    let size = wrong.call.size;
    let is_from_empty = wrong.call == Call::empty(size);
    let is_searching =
        wrong.checks().next().is_some() || !evidence.source.recursive_calls().is_empty();
    let story = format!(
        "Your answer is right on the empty {largest} x {largest} board. {}",
        outcome::summary(evidence, wrong)
    );
    let finding = Finding::about(Kind::HardCoded, wrong).saying(story);

    if !is_searching
        && wrong
            .outcome()
            .is_some_and(|it| outcome::attacking_pair(it).is_none())
    {
        let finding = finding
            .titled("solutions come without a search")
            .saying("No square was checked on the way.")
            .pointing(
                evidence.source.first(&["match ", "size ==", "size() =="]),
                "this picks an answer that is written out",
            )
            .asking(
                "a list of answers ends somewhere. How would you find a solution for a size that \
                 you have not seen?",
            );
        return Some(finding);
    }
    let is_only_for_chess = right.contains(&8) && !right.contains(&4) && !right.contains(&6);
    let is_only_up_to_chess =
        right.contains(&8) && size > 8 && wrong.run.stop.as_ref().is_none_or(|it| !it.is_a_limit());
    let is_only_for_one =
        right == [largest] && is_from_empty && evidence.source.literal(largest).is_some();
    if !(is_only_for_chess || is_only_up_to_chess || is_only_for_one) {
        return None;
    }
    let fixed_queen =
        walk::first_wrong_move(evidence, wrong).filter(|it| it.kind() == Kind::HardCoded);
    let source = &evidence.source;
    let literal = [largest, largest - 1, 2 * largest - 1, 2 * largest]
        .into_iter()
        .find_map(|it| source.literal(it));
    let size_is = match evidence.exercise.task {
        Task::DisplayAll => "`board.size()`",
        _ => "`size`",
    };
    let finding = finding
        .titled(format!("size {largest} is built in"))
        .pointing(literal, "this number suits one size only")
        .asking(format!(
            "which numbers in your code should follow from {size_is}?"
        ));
    Some(fixed_queen.unwrap_or(finding))
}

/// A search on a list that makes its problem smaller by making the board smaller.
pub(super) fn size_changes(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    let entry = evidence.exercise.entry;
    let pieces = ["(size -", "(size-", "(size +", "((size "].map(|it| format!("{entry}{it}"));
    let call = evidence
        .source
        .first(&pieces.each_ref().map(String::as_str))?;
    let finding = Finding::about(Kind::WrongArgument, probe)
        .titled("the recursive call is given another size")
        .saying(outcome::summary(evidence, probe))
        .pointing(
            Some(call),
            "the first argument is the size of the whole board",
        )
        .asking("does the board change when a queen is placed? What does come closer to the end?");
    Some(finding)
}

/// The sizes that have solutions, need backtracking, and were right from an empty board.
fn right_sizes(evidence: &Evidence) -> Vec<usize> {
    let mut sizes = Vec::new();
    for trial in &evidence.trials {
        for (call, outcome) in trial.known.case.calls.iter().zip(&trial.run.outcomes) {
            // Taking the first safe square every time happens to solve size 5.
            let is_luck = call.size == 5 && evidence.exercise.task == Task::ExtendList;
            let is_news = call.size >= 4 && !is_luck && !sizes.contains(&call.size);
            if is_news && *call == Call::empty(call.size) && evidence.is_right(call, outcome) {
                sizes.push(call.size);
            }
        }
    }
    sizes.sort_unstable();
    sizes
}
