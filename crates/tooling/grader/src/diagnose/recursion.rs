//! Answers that have the right results, but not by the recursion that was asked for.

use cases::{Call, Rule};
use course::Task;

use super::axes::Axes;
use super::evidence::{Evidence, Probe, checked_square};
use super::finding::Finding;
use super::walk;
use crate::Kind;

pub(super) fn broken_rule(evidence: &Evidence) -> Option<Finding> {
    let small = || evidence.probe(&Call::empty(4));
    if evidence.breaking(Rule::Recurse).is_some() {
        let probe = small();
        let first_move = probe.run.moves.first().and_then(|made| made.line);
        let source = &evidence.source;
        let finding = Finding::about(Kind::NotRecursive, &probe)
            .saying(
                "Your calls nest no deeper on an 8 x 8 board than on a 4 x 4 one. Recursion is \
                 part of this task, so the case that checks for it fails.",
            )
            .pointing(
                (source.outer_loop(first_move))
                    .or(source.loop_around(first_move))
                    .or(source.first_loop()),
                "this does the work of the calls",
            )
            .asking(
                "once one queen is placed, what is left is a smaller problem of the same kind. \
                 Which function solves that?",
            );
        return Some(finding);
    }
    if evidence.breaking(Rule::BackUpByReturning).is_some() {
        let probe = small();
        let seen = walk::first_wrong_move(evidence, &probe)
            .filter(|it| it.kind() == Kind::BacksUpByCalling);
        return Some(seen.unwrap_or_else(|| backs_up_by_calling(evidence, &probe, usize::MAX)));
    }
    let stack = &evidence
        .breaking(Rule::UseNoLoop)?
        .run
        .outcomes
        .last()?
        .stack;
    let line = stack.checks_in_a_loop.or(stack.places_in_a_loop);
    let mut finding = Finding::about(Kind::LoopsOverRows, &small()).at_move(0);
    if evidence.source.first_loop().is_none() {
        finding = finding.titled("the next row is not a deeper call");
    }
    let finding = finding
        .saying(
            "Several rows are tried at one depth, so the stack does not grow with the row. In this \
             exercise a call looks at one row and calls itself for the next, so the case that \
             checks for that fails.",
        )
        .pointing(evidence.source.loop_around(line), "this is the loop")
        .pointing(evidence.source.first(&["..", "while "]), "this is the loop")
        .pointing(line, "several rows are tried here")
        .asking(
            "what is the parameter `row` for? Which call would do what the next turn of the loop \
             does?",
        );
    Some(finding)
}

/// `index` is that of the move which went back a lane from a deeper call, if one was seen.
pub(super) fn backs_up_by_calling(evidence: &Evidence, probe: &Probe, index: usize) -> Finding {
    let task: Task = evidence.exercise.task;
    let axes = Axes::of(probe, task);
    let word = axes.words().0;
    let mut finding = Finding::about(Kind::BacksUpByCalling, probe);
    let seen = probe
        .run
        .moves
        .get(index)
        .and_then(|made| Some((made, checked_square(made)?)));
    finding = match seen {
        Some((made, square)) => finding
            .at_move(index)
            .saying(format!(
                "{}, the search went back to {} by making a further call. The call that was \
                 working on that {word} is still waiting, so the stack only grows:",
                probe.setting,
                axes.name_lane(axes.lane(square)),
            ))
            .showing(&made.queens, &[square]),
        None => finding.saying(
            "The stack grows far beyond one call for each square on the way to a solution.",
        ),
    };
    let source = &evidence.source;
    let calls = source.recursive_calls().into_iter();
    let steps_back = calls.map(Some).find(|&call| source.has(call, &["- 1"]));
    let after_undo = || source.recursive_call(source.undo().or(Some(u32::MAX)));
    finding
        .pointing(
            steps_back.unwrap_or_else(after_undo),
            "this call goes backwards",
        )
        .asking(format!(
            "who called you, and which {word} was it working on? What would it do next if you \
             simply returned?"
        ))
}
