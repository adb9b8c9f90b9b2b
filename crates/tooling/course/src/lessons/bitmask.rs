//! Three integers in place of a board.

use board::{Line, Queen};
use cases::exercises::bitmask::{SUITE, after, call, masks};
use cases::{Call, Case, Invariant, Outcome, queens_on, rows_of};
use fastrand::Rng;

use super::add_queen::hidden_calls;
use crate::exercise::Points;
use crate::tutor::{Failure, Kind, Mistake, Tutor, attacking_pair, repeated};
use crate::variant::Moves;
use crate::{Exercise, Finds, Quick, Takes, Task, Variant};

pub(super) static VARIANT: Variant = Variant {
    name: "bitmask",
    idea: "three integers in place of the board, so that one operation checks a whole column",
    finds: Finds::All,
    max_size: u64::BITS as usize,
    quick: Quick {
        to_first: 31,
        to_end: 15,
    },
    takes: Takes::SizeOnly,
    source: bitmask::packaging::SOURCE,
    search: |start, found| {
        bitmask::solve(start.size, &mut |rows| found(&queens_on(rows)));
        Vec::new()
    },
    moves: Moves::None("it has no board: it checks a whole column at once, in three integers"),
};

pub(super) static EXERCISE: Exercise = Exercise {
    suite: SUITE,
    title: "find every solution with three integers in place of a board",
    task: Task::Tutored(&Tutor { explain }),
    entry: "fill_columns",
    hints: &[
        "A queen stands in row 2. Which rows does she attack in the next column, and which in the \
         one after that? Write each answer as bits.",
        "`a & b` keeps the bits that are in both, `a | b` those in either, and `!a` flips them \
         all. Which one expression holds every safe row of this column?",
        "`1 << row` is the bit of a row, and `mask.trailing_zeros()` is the lowest row in a mask. \
         `<< 1` moves every bit up a row, and `>> 1` down. The new queen's bit must move too.",
        "The base case is `free == 0`. Work out the safe rows, and while there are any: take the \
         lowest out, push it, call with three new masks, and pop. Never change this call's own \
         three masks: its next row needs them.",
    ],
    source: bitmask::packaging::SOURCE,
    variant: Some("bitmask"),
    points: Points::Worth(0.0),
    to_write: &["fill_columns"],
    imports: "",
    reference: |it| call(bitmask::fill_columns, it),
    hidden_cases,
};

/// The partial lists of `add_queen`, with rows and columns swapped.
fn hidden_cases(rng: &mut Rng) -> Vec<Case> {
    let by_columns = |call: Call| {
        after(
            call.size,
            &Vec::from_iter(call.queens.iter().map(|it| it.col)),
        )
    };
    let case = |(name, calls): (_, Vec<Call>)| {
        Case::listed(name, calls.into_iter().map(by_columns)).requiring(Invariant::Restores)
    };
    ["hidden_1", "hidden_2"]
        .into_iter()
        .zip(hidden_calls(rng))
        .map(case)
        .collect()
}

fn explain(failure: &Failure) -> Option<Mistake> {
    let outcome = failure.outcome()?;
    let mut solutions = outcome.solutions.iter();
    not_popped(failure, outcome)
        .or_else(|| solutions.find_map(|queens| no_solution(failure, queens)))
        .or_else(|| wrong_set(failure, outcome))
}

/// The rows that the answer itself has recorded.
fn recorded(failure: &Failure, queens: &[Queen]) -> Vec<usize> {
    let own = queens.iter().skip(failure.call.queens.len());
    own.take(20).map(|queen| queen.row).collect()
}

fn not_popped(failure: &Failure, outcome: &Outcome) -> Option<Mistake> {
    let left = recorded(failure, &outcome.queens);
    (!left.is_empty()).then(|| {
        Mistake::new(Kind::MissingUndo, "a row is pushed and never popped")
            .saying(format!(
                "{}, `rows` started empty, and afterwards it began with {left:?}.",
                failure.setting
            ))
            .suspecting(&[".push("], "this row stays in the record")
            .asking(
                "each call gets its own masks, but all of them share `rows`. What must it \
                 hold when the next row is tried?",
            )
    })
}

fn no_solution(failure: &Failure, queens: &[Queen]) -> Option<Mistake> {
    let (size, rows) = (failure.call.size, recorded(failure, queens));
    let story = format!("{}, `found` was given {rows:?}", failure.setting);
    if queens.iter().any(|it| it.row >= size) {
        let mistake = Mistake::new(Kind::WrongResult, "a row is off the board")
            .saying(format!("{story}, but the last row is {}.", size - 1));
        return Some(match rows.iter().all(|row| row.is_power_of_two()) {
            true => mistake
                .suspecting(&[".push("], "is this a row, or its bit?")
                .asking(
                    "row 3 is the bit 0b1000, which is 8. How do you get from a bit to its row?",
                ),
            false => mistake
                .asking("`!` sets every bit above the board too. Which mask has none of those?"),
        });
    }
    if queens.len() != size {
        return Some(
            Mistake::new(
                Kind::BadBaseCase,
                "a record of the wrong length is taken for a solution",
            )
            .saying(format!(
                "{story}, but {} columns were to be filled.",
                size - failure.call.queens.len()
            ))
            .suspecting(&["found("], "is the board full here?")
            .asking(
                "a column with no safe row is a dead end. Which mask is empty only when \
                     the board is full? And is every row pushed?",
            ),
        );
    }
    let (queen, attack) = attacking_pair(queens)?;
    let mistake = Mistake::new(
        Kind::WrongAttackTest,
        "an attacked row is taken for a safe one",
    )
    .saying(format!("{story}. But look at {queen}: {attack}."))
    .saying(failure.drawing(queens, &[]));
    Some(mistake.asking(match attack.line {
        Line::Row | Line::Column => {
            "is the new queen's row taken out of `free`, and is `free` part of your \
             test?"
        }
        Line::Rising => {
            "is `rising` part of your test? And do all of its bits move up a row for \
             the next column, the new queen's too?"
        }
        Line::Falling => {
            "is `falling` part of your test? And do all of its bits move down a row \
             for the next column, the new queen's too?"
        }
    }))
}

fn wrong_set(failure: &Failure, outcome: &Outcome) -> Option<Mistake> {
    let (setting, found) = (failure.setting, &outcome.solutions);
    if let Some(again) = repeated(found.iter().map(Vec::as_slice)) {
        return Some(
            Mistake::new(
                Kind::RepeatedWork,
                "the same solution is found more than once",
            )
            .saying(format!(
                "{setting}, `found` was given {:?} again.",
                rows_of(again)
            ))
            .asking("is each safe row tried once, and does the base case return?"),
        );
    }
    let missing = failure
        .expected
        .solutions
        .iter()
        .find(|it| !found.contains(it))?;
    let (size, rows) = (failure.call.size, rows_of(missing));
    let mistake = Mistake::new(Kind::WrongResult, "a solution is missed")
        .saying(format!(
            "{setting}, `found` was never given {:?}.",
            recorded(failure, missing)
        ))
        .saying(failure.drawing(missing, &[]));
    if size > 32 {
        return Some(mistake.asking(
            "smaller boards are right, and this one has more than 32 rows. Do you get \
             to every bit of a `u64`?",
        ));
    }
    let line = |cols: usize| {
        let [free, rising, falling] = masks(&after(size, &rows[..cols]));
        format!("  free {free:0size$b}, rising {rising:0size$b}, falling {falling:0size$b}\n")
    };
    let way: String = (failure.call.queens.len()..size).map(line).collect();
    Some(
        mistake
            .saying("On the way to it, the calls should get these masks, as far as the board goes:")
            .saying(way)
            .asking(
                "print the masks that your calls get, with `{:b}`. Which of these is the \
                 first that never comes?",
            ),
    )
}
