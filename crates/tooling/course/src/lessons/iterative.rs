//! The call stack made explicit, as an iterator.

use board::{Action, Queen};
use cases::exercises::iterative::{SUITE, call, first};
use cases::{Call, Case, Outcome, sorted};

use super::one_arg::BOARD_IMPORTS;
use crate::exercise::Points;
use crate::trace::{Step, StepKind};
use crate::tutor::{Failure, Kind, Mistake, Tutor, repeated, wrong_move};
use crate::variant::{Calls, MAX_BACKTRACKING_SIZE, Moves};
use crate::{Exercise, Finds, Quick, Takes, Task, Variant};

pub(super) static VARIANT: Variant = Variant {
    name: "iterative",
    idea: "no recursion: a stack of its own lets it stop at a solution, and go on later",
    finds: Finds::All,
    max_size: MAX_BACKTRACKING_SIZE,
    quick: Quick::BACKTRACKING,
    takes: Takes::SizeOnly,
    source: iterative::packaging::SOURCE,
    search: |start, _| {
        iterative::solutions(start.size).for_each(|board| board.display());
        Vec::new()
    },
    moves: Moves::Seen(Calls {
        depth: |_| 1,
        frames: |step| {
            vec![(
                format!("next(), with the stack {:?}", stack(step)),
                "next()",
            )]
        },
        lines: ["is safe", "place a queen", "remove that", "return a copy"],
    }),
};

pub(super) static EXERCISE: Exercise = Exercise {
    suite: SUITE,
    title: "yield the solutions one at a time, with a stack in place of recursion",
    task: Task::Tutored(&Tutor { explain }),
    entry: "solutions",
    hints: &[
        "Stop `one_arg` in the middle of its search. What does each of its open calls still have \
         to remember, and which of that does the board not hold?",
        "A push is a call, and a pop with no push after it is a return. In `one_arg`, what is the \
         first thing that happens after a call has returned?",
        "`while let Some(row) = self.stack.pop()` takes up the newest call. When you come back to \
         a column, `self.board.queens().len()` tells you whether it still has a queen, and she \
         stands one row below the next row to try.",
        "In the loop: past the last column, return a clone of the board. Otherwise remove this \
         column's queen if it has one. Then, if the row is on the board, push the next row; and \
         if the square is safe, place a queen and push 0. After the loop, `None`.",
    ],
    source: iterative::packaging::SOURCE,
    variant: Some("iterative"),
    points: Points::Worth(0.0),
    to_write: &["next"],
    imports: BOARD_IMPORTS,
    reference: |it| call(iterative::solutions, it),
    hidden_cases: |rng| {
        let mut some = |size| first(rng.usize(2..=20), size);
        vec![
            Case::listed("hidden_1", [Call::empty(7), some(10)]),
            Case::listed("hidden_2", [some(11), some(13)]),
        ]
    },
};

/// The search's own stack at a step: the next row to try in each column.
fn stack(step: &Step) -> Vec<usize> {
    let being_tried = match step.kind {
        StepKind::Check { square, .. } => Some(square),
        _ => None,
    };
    let tried = step.queens.iter().copied().chain(being_tried);
    tried.map(|square| square.row + 1).collect()
}

fn explain(failure: &Failure) -> Option<Mistake> {
    wrong_move(failure)
        .or_else(|| yields_again(failure))
        .or_else(|| never_removes(failure))
        .or_else(|| is_eager(failure))
        .or_else(|| wrong_sequence(failure, failure.outcome()?))
        .or_else(|| recurses(failure))
}

fn yields_again(failure: &Failure) -> Option<Mistake> {
    let moves = failure.run.moves.iter();
    let yielded = moves.filter(|it| matches!(it.action, Action::Display { .. }));
    let again = repeated(yielded.map(|it| it.queens.as_slice()))?;
    Some(
        Mistake::new(Kind::RepeatedWork, "the same solution comes again")
            .saying(format!(
                "{}, this solution was yielded more than once:",
                failure.setting
            ))
            .saying(failure.drawing(again, &[]))
            .suspecting(&["return Some("], "the next call comes back to this")
            .asking(
                "what is on the stack when you return a solution, and what will the next \
                 call do with it?",
            ),
    )
}

fn never_removes(failure: &Failure) -> Option<Mistake> {
    let moves = &failure.run.moves;
    let (index, square, queen) = moves.iter().enumerate().find_map(|(index, made)| {
        let Action::Check(square) = made.action else {
            return None;
        };
        let queen = made
            .queens
            .iter()
            .find(|it| it.col == square.col && it.row < square.row)?;
        Some((index, square, *queen))
    })?;
    let placed = moves[..index]
        .iter()
        .rposition(|it| it.action == Action::Place(queen))?;
    Some(
        Mistake::new(Kind::MissingUndo, "a queen is never taken back")
            .saying(format!(
                "{}, the search came back to column {} and checked row {} with its last \
                     queen still there:",
                failure.setting, square.col, square.row
            ))
            .saying(failure.drawing(&moves[index].queens, &[square]))
            .at_move(placed, "this queen stays on the board")
            .asking(
                "in `one_arg`, what happens just after the recursive call returns? Where \
                 is that moment in your loop?",
            ),
    )
}

fn is_eager(failure: &Failure) -> Option<Mistake> {
    let count = failure.call.limit.filter(|_| failure.was_too_slow())?;
    Some(
        Mistake::new(Kind::EndlessLoop, "the search does not stop at a solution")
            .saying(format!(
                "{}, only {count} of the solutions were asked for, and they come early in the \
                 search. But it went on until it was stopped.",
                failure.setting
            ))
            .suspecting(
                &[".clone())", ".collect"],
                "does the search go on after this?",
            )
            .asking(
                "all that the search knows is kept in `self`. What stops `next` from \
                 returning as soon as the board is full?",
            ),
    )
}

fn wrong_sequence(failure: &Failure, outcome: &Outcome) -> Option<Mistake> {
    let boards = |outcome: &Outcome| -> Vec<Vec<Queen>> {
        outcome
            .displayed
            .iter()
            .map(|it| sorted(&it.queens))
            .collect()
    };
    let (found, due) = (boards(outcome), boards(failure.expected));
    let at = (0..due.len()).find(|&index| found.get(index) != Some(&due[index]))?;
    let (setting, number) = (failure.setting, at + 1);
    if found.len() == due.len() && due.iter().all(|it| found.contains(it)) {
        Some(
            Mistake::new(Kind::WrongResult, "the solutions come in another order")
                .saying(format!(
                    "{setting}, all the solutions are there, but number {number} is this:"
                ))
                .saying(failure.drawing(&found[at], &[]))
                .saying("In the order of `one_arg` it is this:")
                .saying(failure.drawing(&due[at], &[]))
                .asking(
                    "a stack gives back the newest first. Which row of a column do you try \
                     first, and which column?",
                ),
        )
    } else {
        (found.len() == 1 && at == 1).then(|| {
            Mistake::new(
                Kind::FirstChoiceOnly,
                "the search ends after its first solution",
            )
            .saying(format!(
                "{setting}, the second call of `next` returned `None`, where this was \
                     due:"
            ))
            .saying(failure.drawing(&due[at], &[]))
            .asking(
                "after a solution has been returned, what do the board and the stack hold \
                     for the next call to go on from?",
            )
        })
    }
}

fn recurses(failure: &Failure) -> Option<Mistake> {
    let is_runaway = failure.run.stop == Some(cases::process::Stop::RunawayRecursion);
    let breaks_rule = |outcome: &Outcome| {
        let (call, outcome) = ([failure.call.clone()], [outcome.clone()]);
        cases::Invariant::StaysFlat
            .breach(&call, &outcome)
            .is_some()
    };
    (is_runaway || failure.outcome().is_some_and(breaks_rule)).then(|| {
        Mistake::new(Kind::WrongResult, "the search is still recursive")
            .saying(format!(
                "{}, your calls nested deeper and deeper. In this exercise the stack is yours to \
                 keep, so the case that checks for that fails.",
                failure.setting
            ))
            .suspecting(&["self.next()", "col + 1)"], "this is a recursive call")
            .asking(
                "what would this call remember? Can you push that, and go round a loop instead?",
            )
    })
}
