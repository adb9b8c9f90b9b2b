//! Rotations and reflections: one solution of each class.

use std::collections::BTreeSet;

use board::{Board, Queen};
use cases::exercises::distinct::{SUITE, call};
use cases::{Call, Case, queens_on, rows_of};
use fastrand::Rng;

use super::one_arg::call_per_queen;
use crate::exercise::Points;
use crate::tutor::{Failure, Kind, Mistake, Tutor};
use crate::variant::{Calls, MAX_BACKTRACKING_SIZE, Moves};
use crate::{Exercise, Finds, Quick, Takes, Task, Variant};

pub(super) static VARIANT: Variant = Variant {
    name: "distinct",
    idea: "of the solutions that are rotations or reflections of each other, it keeps one",
    finds: Finds::OnePerClass,
    max_size: MAX_BACKTRACKING_SIZE,
    quick: Quick::BACKTRACKING,
    takes: Takes::SizeOnly,
    source: distinct::packaging::SEARCH_SOURCE,
    search: |start, _| {
        let mut board = Board::new(start.size);
        distinct::print_distinct(&mut board, 0);
        board.queens().to_vec()
    },
    moves: Moves::Seen(Calls {
        depth: call_per_queen,
        frames: |step| {
            let frame = |col| (format!("print_distinct({col})"), "(col + 1)");
            (0..call_per_queen(step)).map(frame).collect()
        },
        lines: ["is safe", "place a queen", "remove that", "display the"],
    }),
};

pub(super) static EXERCISE: Exercise = Exercise {
    suite: SUITE,
    title: "pick one solution to stand for its rotations and reflections",
    task: Task::Tutored(&Tutor { explain }),
    entry: "representative",
    hints: &[
        "Draw a solution on paper. In how many ways can you lay the sheet back on the same \
         square, if you may also flip it over?",
        "Every member of a class has the very same eight images. So which rule for choosing among \
         them gives the same answer, whichever member you start from?",
        "Write two helpers that each return a new list. For the turn, start from `vec![0; size]`: \
         each queen's new column is the index, and her new row is the value. For the mirror, the \
         columns come in the opposite order. `a.min(b)` works on two `Vec`s.",
        "Keep the least so far, and the board so far. Four times: turn the board so far, and not \
         the one that you were given; then compare both it and its mirror image with the least.",
    ],
    source: distinct::packaging::SOURCE,
    variant: None,
    points: Points::Worth(0.0),
    to_write: &["representative"],
    imports: "",
    reference: |it| call(distinct::representative, it),
    hidden_cases: |rng| {
        vec![
            random_classes(rng, "hidden_1", 9),
            random_classes(rng, "hidden_2", 10),
        ]
    },
};

/// The solution that stands for the class of this one, as the row of each column's queen. Two
/// solutions are rotations or reflections of each other exactly if it is the same for both.
pub fn class_of(solution: &[Queen]) -> Vec<usize> {
    distinct::representative(&rows_of(solution))
}

fn random_classes(rng: &mut Rng, name: &'static str, size: usize) -> Case {
    let mut solutions = Vec::new();
    bitmask::solve(size, &mut |rows| solutions.push(queens_on(rows)));
    let pick = |_| class_of(&solutions[rng.usize(..solutions.len())]);
    let classes: BTreeSet<Vec<usize>> = (0..8).map(pick).collect();
    solutions.retain(|it| classes.contains(&class_of(it)));
    Case::listed(
        name,
        [Call {
            solutions,
            ..Call::empty(size)
        }],
    )
}

fn explain(failure: &Failure) -> Option<Mistake> {
    let (size, answers) = (failure.call.size, &failure.outcome()?.solutions);
    let pairs = Vec::from_iter(failure.call.solutions.iter().zip(answers));
    let said = |given: &[Queen], answer: &[Queen]| {
        format!(
            "representative({:?}) is {:?}",
            rows_of(given),
            rows_of(answer)
        )
    };
    let is_member = |given: &[Queen], answer: &[Queen]| {
        cases::is_solution(size, answer) && class_of(answer) == class_of(given)
    };
    if let Some((given, answer)) = pairs
        .iter()
        .find(|(given, answer)| !is_member(given, answer))
    {
        return Some(
            Mistake::new(
                Kind::WrongResult,
                "the answer is no rotation or reflection of the board",
            )
            .saying(format!(
                "{}, which no turn or mirror makes of this board:",
                said(given, answer)
            ))
            .saying(failure.drawing(given, &[]))
            .asking(
                "follow one queen through your turn, and through your mirror. Is her new \
                     column the index, and her new row the value, in a list of its own?",
            ),
        );
    }

    // The simplest symmetry that the answer misses says the most.
    SYMMETRIES.iter().find_map(|&(words, moved, help)| {
        pairs.iter().find_map(|(given, answer)| {
            let image = rows_of(&Vec::from_iter(given.iter().map(|&it| moved(it, size - 1))));
            let (other, its_answer) = pairs.iter().find(|(other, _)| rows_of(other) == image)?;
            (answer != its_answer).then(|| {
                Mistake::new(
                    Kind::WrongResult,
                    "two solutions of one class get different answers",
                )
                .saying(format!("{}:", said(given, answer)))
                .saying(failure.drawing(given, &[]))
                .saying(format!(
                    "This is the same board {words}, but {}:",
                    said(other, its_answer)
                ))
                .saying(failure.drawing(other, &[]))
                .asking(help)
            })
        })
    })
}

/// What it does to a board, what it does to a square given the last row, and what to ask.
type Symmetry = (&'static str, fn(Queen, usize) -> Queen, &'static str);

/// Every symmetry is made of these two, so an answer that respects both respects all.
const SYMMETRIES: [Symmetry; 2] = [
    (
        "turned by a quarter",
        |Queen { row, col }, last| Queen::new(col, last - row),
        "print the boards that you compare. Are all four turns among them, each with its mirror \
         image?",
    ),
    (
        "in a mirror",
        |Queen { row, col }, last| Queen::new(row, last - col),
        "no number of turns makes a mirror image. Do you compare the mirror image of every turn?",
    ),
];
