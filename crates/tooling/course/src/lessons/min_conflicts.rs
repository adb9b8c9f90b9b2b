//! Local search, where backtracking can't go.

use cases::exercises::min_conflicts::{SUITE, call, seeded};
use cases::{Call, Case, Rule, board_with, queens_on, random_from};

use crate::exercise::Points;
use crate::tutor::{Failure, Kind, Mistake, Tutor, attacking_pair};
use crate::variant::Moves;
use crate::{Exercise, Finds, Quick, Takes, Task, Variant};

const MAX_SIZE: usize = 10_000_000;

pub(super) static VARIANT: Variant = Variant {
    name: "min_conflicts",
    idea: "no backtracking: it starts with all the queens, and moves attacked ones until none is",
    finds: Finds::One,
    max_size: MAX_SIZE,
    quick: Quick {
        to_first: MAX_SIZE,
        to_end: MAX_SIZE,
    },
    takes: Takes::Seed,
    source: min_conflicts::packaging::SOURCE,
    search: |start, _| {
        let rows = min_conflicts::min_conflicts(start.size, &mut random_from(start.seed));
        if let Some(queens) = rows.map(|rows| queens_on(&rows)) {
            // A board refuses an attacked queen, so this checks the solution.
            board_with(start.size, &queens).display();
        }
        Vec::new()
    },
    moves: Moves::None("its queens attack each other until the very end, which no board allows"),
};

pub(super) static EXERCISE: Exercise = Exercise {
    suite: SUITE,
    title: "find one solution by moving attacked queens, with no backtracking",
    task: Task::Tutored(&Tutor { explain }),
    entry: "min_conflicts",
    hints: &[
        "A full board with a few attacked queens is nearly a solution. Which single move brings it \
         nearer, and how would you measure that?",
        "One helper does most of the work: how many queens in *other* columns attack this square? \
         It tells you both who is attacked and where she should go.",
        "Collect the attacked columns in a `Vec`, and take `list[random(list.len())]`. Do the same \
         with the rows that tie for the fewest attackers. Some starts lead nowhere, however long \
         you go on.",
        "Sizes 2 and 3 first. Then a `loop` whose every turn makes a fresh random board. Inside, a \
         `for` over the moves: return if no column is attacked, else pick one and move its queen. \
         Counts for each row and diagonal make it fast, but the cases don't need them.",
    ],
    source: min_conflicts::packaging::SOURCE,
    variant: Some("min_conflicts"),
    points: Points::Worth(0.0),
    to_write: &["min_conflicts"],
    imports: "",
    reference: |it| call(min_conflicts::min_conflicts, it),
    hidden_cases: |rng| {
        let mut case = |name, sizes: std::ops::Range<usize>| {
            let mut random = || seeded(rng.usize(sizes.clone()), rng.u32(..));
            Case::listed(name, [Call::empty(3), random(), random()])
        };
        vec![case("hidden_1", 9..20), case("hidden_2", 40..70)]
    },
};

fn explain(failure: &Failure) -> Option<Mistake> {
    match failure.broken_rule {
        Some(Rule::Repeat) => Some(
            Mistake::new(Kind::StateSurvives, "the same seed gives another solution")
                .saying(format!(
                    "{}, a second call with the same random numbers gave another solution.",
                    failure.setting
                ))
                .suspecting(
                    &["static ", "RandomState", "Hash", "Time", "Instant"],
                    "this differs from call to call",
                )
                .asking(
                    "does anything but `random` decide a choice: the time, a `static`, the \
                     order of a `HashSet`?",
                ),
        ),
        Some(Rule::Vary) => Some(
            Mistake::new(Kind::HardCoded, "the random numbers make no difference")
                .saying(format!(
                    "{}, the solution is the same as with every other seed.",
                    failure.setting
                ))
                .asking(
                    "a formula or a fixed order finds a solution too, but this exercise is \
                     local search. Where do the queens start?",
                ),
        ),
        _ if failure.was_too_slow() => Some(never_ends(failure)),
        _ => wrong_answer(failure),
    }
}

fn never_ends(failure: &Failure) -> Mistake {
    let story = format!(
        "{}, the search went on until it was stopped.",
        failure.setting
    );
    let mistake = match failure.call.size {
        2 | 3 => Mistake::new(
            Kind::BadBaseCase,
            "the search looks for a solution that doesn't exist",
        )
        .asking("moving queens can never show that there is no solution. Which sizes have none?"),
        ..=20 => Mistake::new(Kind::EndlessLoop, "the search is stuck").asking(
            "some boards can't be mended by moving one queen. Do you start afresh after a while, \
             and break ties at random? And does a queen count as her own attacker?",
        ),
        _ => Mistake::new(
            Kind::EndlessLoop,
            "the search is too slow for a large board",
        )
        .asking(
            "size 80 takes about a hundred moves. Is each of yours a move of an attacked queen to \
             her least attacked row, and do you allow enough before you start afresh?",
        ),
    };
    mistake
        .saying(story)
        .suspecting(&["loop {", "while "], "this does not end")
}

fn wrong_answer(failure: &Failure) -> Option<Mistake> {
    let setting = failure.setting;
    let Some(queens) = failure.outcome()?.solutions.first() else {
        return Some(
            Mistake::new(
                Kind::FirstChoiceOnly,
                "the search gives up on a size that has solutions",
            )
            .saying(format!("{setting}, the answer was `None`."))
            .asking(
                "a start that leads nowhere says nothing about the next one. What should \
                     happen when the moves run out?",
            ),
        );
    };
    let (queen, attack) = attacking_pair(queens)?;
    Some(
        Mistake::new(
            Kind::WrongAttackTest,
            "a board with an attacked queen is returned",
        )
        .saying(format!(
            "{setting}, this was returned. But look at {queen}: {attack}."
        ))
        .saying(failure.drawing(queens, &[]))
        .suspecting(&["Some("], "is no queen attacked here?")
        .asking(
            "does your count of attackers see rows and both diagonals? And is a board \
                 returned only when that count is 0 for every queen?",
        ),
    )
}
