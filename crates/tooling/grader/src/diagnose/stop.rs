//! Calls that did not return, where no move explains why.

use cases::Call;
use cases::process::Stop;

use super::evidence::{Evidence, Probe, WrongCall, checked_square};
use super::finding::Finding;
use crate::Kind;

/// More repeats of one check than any finite mistake makes.
const MANY_REPEATS: usize = 100;

pub(super) fn kind_of(stop: &Stop) -> Kind {
    match stop {
        Stop::Panic { message, .. } if message.contains("subtract with overflow") => {
            Kind::Underflow
        }
        Stop::Panic { .. } | Stop::Crashed => Kind::Panic,
        Stop::TooManyMoves | Stop::OutOfTime => Kind::EndlessLoop,
        Stop::RunawayRecursion => Kind::RunawayRecursion,
        Stop::TooMuchOutput => Kind::TooMuchOutput,
        Stop::OutOfMemory => Kind::OutOfMemory,
        Stop::Exited => Kind::Exited,
    }
}

pub(super) fn explain(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    let stop = probe.run.stop.as_ref()?;
    if stop.is_a_limit()
        && let Some(finding) = going_in_circles(evidence, probe, stop)
    {
        return Some(finding);
    }
    Some(describe(evidence, probe, stop))
}

fn describe(evidence: &Evidence, probe: &Probe, stop: &Stop) -> Finding {
    let source = &evidence.source;
    let last = probe.run.moves.last();
    let last_line = last.and_then(|made| made.line);
    let kind = kind_of(stop);
    let story = format!("{} {stop}.", evidence.show(&probe.call));
    let mut finding = Finding::about(kind, probe).saying(&story);
    if let Some(last) = last.filter(|_| !stop.is_a_limit()) {
        finding = finding
            .saying("The board at its last move:")
            .showing(&last.queens, &[]);
    }
    match stop {
        Stop::Panic { line, .. } if kind == Kind::Underflow => finding
            .pointing(*line, "the second number was the larger")
            .asking(
                "a `usize` can't be negative. Can you compare before you subtract, or add on the \
                 other side instead? For a distance there is `abs_diff`.",
            ),
        Stop::Panic { line, .. } if stop.is_todo() => finding
            .titled("a todo!() is still there")
            .pointing(*line, "the search got as far as this")
            .asking("what should happen at this point?"),
        Stop::Panic { line, .. } if is_one_past_the_end(evidence, probe) => {
            Finding::about(Kind::OffByOne, probe)
                .saying(&story)
                .pointing(*line, "this index is one past the end")
                .asking(
                    "indices count from 0. Which is the last one, and where does your range stop?",
                )
        }
        Stop::Panic { line, .. } => finding
            .pointing(*line, "it panicked here")
            .asking("what does this line take for granted, and is that true for this call?"),
        Stop::TooManyMoves | Stop::OutOfTime => finding
            .pointing(
                source.first(&["loop {", "while ", "sleep("]),
                "does this ever end?",
            )
            .pointing(last_line, "the last move that was seen")
            .asking("what changes on every turn of each loop, so that it must come to an end?"),
        Stop::RunawayRecursion => finding
            .pointing(source.recursive_call(last_line), "each call makes another")
            .asking("what gets smaller with every call, and which base case catches it?"),
        Stop::TooMuchOutput => finding
            .pointing(
                source.first(&["print!", "println!", "dbg!", "write"]),
                "this is one of the prints",
            )
            .pointing(last_line, "the last move that was seen")
            .asking(
                "is a print inside a loop that never ends? If not, take the prints out, or make \
                 them rarer.",
            ),
        Stop::OutOfMemory => finding
            .pointing(
                source.first(&["vec![", "with_capacity(", ".push(", ".extend("]),
                "how large does this get?",
            )
            .asking("backtracking needs little more than one board. What keeps growing?"),
        Stop::Exited => finding
            .pointing(
                source.first(&["exit("]),
                "this ends the program, and not just the search",
            )
            .asking("the caller is waiting for your function to return. How else can it finish?"),
        Stop::Crashed => finding
            .titled("the answer crashes")
            .pointing(source.first(&["abort(", "unsafe"]), "this may be the cause")
            .asking("nothing here needs `unsafe` or `abort`. Does it still crash without them?"),
    }
}

fn is_one_past_the_end(evidence: &Evidence, probe: &Probe) -> bool {
    let overruns = |probe: &Probe, length: usize| {
        let words = format!("the len is {length} but the index is {length}");
        matches!(&probe.run.stop, Some(Stop::Panic { message, .. }) if message.ends_with(&words))
    };
    // Any index is past the end of an empty list, so a list of one must show it too.
    let with_one_queen = Call {
        col: 2,
        ..Call::after(4, &[0])
    };
    match probe.call.queens.len() {
        _ if overruns(probe, probe.call.size) => true,
        0 => overruns(probe, 0) && overruns(&evidence.probe(&with_one_queen), 1),
        length => overruns(probe, length),
    }
}

/// The same check again and again, which is the cause of whichever limit came first.
fn going_in_circles(evidence: &Evidence, probe: &Probe, stop: &Stop) -> Option<Finding> {
    let moves = &probe.run.moves;
    let (last, square) = probe.checks().last()?;
    let is_repeat = |index: &usize| {
        checked_square(&moves[*index]) == Some(square) && moves[*index].queens == last.queens
    };
    let repeats: Vec<usize> = (0..moves.len()).filter(is_repeat).collect();
    if repeats.len() < MANY_REPEATS {
        return None;
    }
    let story = format!(
        "{}, {square} was checked again and again on the same board, until the run was stopped:",
        probe.setting
    );
    let finding = |kind| {
        let finding = Finding::about(kind, probe).at_move(repeats[1]);
        finding.saying(&story).showing(&last.queens, &[square])
    };
    let source = &evidence.source;
    let went_deeper = moves[repeats[MANY_REPEATS / 2]].stack < last.stack;
    Some(if went_deeper || *stop == Stop::RunawayRecursion {
        finding(Kind::RunawayRecursion)
            .pointing(
                source.recursive_calls().last().copied(),
                "this call asks the same question again",
            )
            .asking(
                "every call must be closer to a base case than its caller. What should change \
                 here?",
            )
    } else {
        finding(Kind::EndlessLoop)
            .pointing(source.loop_around(last.line), "this loop does not move on")
            .pointing(last.line, "this is asked again and again")
            .asking(
                "what moves the loop on to the next square, and does that happen on every path?",
            )
    })
}

/// A call that went wrong in its case, and is right when it is made alone.
pub(super) fn only_after_other_calls(
    evidence: &Evidence,
    wrong: &WrongCall,
    alone: &Probe,
) -> Finding {
    let call = evidence.show(wrong.call);
    let stop = wrong.trial.run.stop.as_ref();
    let state = evidence.source.first(&["static ", "thread_local!"]);
    match (wrong.previous, stop) {
        // The calls of a case share one allowance.
        (_, Some(stop)) if wrong.was_stopped && state.is_none() => {
            describe(evidence, alone, stop).printing(&wrong.trial.run.prints)
        }
        (Some(previous), _) => Finding::about(Kind::StateSurvives, alone)
            .saying(format!(
                "{call} is right as the first call in a program, but wrong when it follows \
                 others. The one before it was {}.",
                evidence.show(previous)
            ))
            .pointing(state, "this outlives the search")
            .asking(
                "what does your code remember from one search to the next? Could it be a \
                 parameter or a local variable?",
            ),
        (None, _) => Finding::about(Kind::WrongResult, alone)
            .titled("the result changes from run to run")
            .saying(format!(
                "{call} was wrong once, and right when it was run again."
            ))
            .asking("does anything depend on chance, on the time, or on the order of a `HashSet`?"),
    }
}
