//! The attack test on a list, and the resumable search for every solution.

use board::Queen;
use cases::exercises as suites;
use cases::{Case, Invariant};
use fastrand::Rng;

use super::add_queen::{LIST_IMPORTS, hidden_calls};
use super::one_arg::call_per_queen;
use crate::exercise::Points;
use crate::variant::{Calls, MAX_BACKTRACKING_SIZE, Moves};
use crate::{Exercise, Finds, Quick, Takes, Task, Variant};

pub(super) static VARIANT: Variant = Variant {
    name: "is_valid",
    idea: "a list and an attack test of its own; it collects every solution, and can resume",
    finds: Finds::All,
    max_size: MAX_BACKTRACKING_SIZE,
    quick: Quick::BACKTRACKING,
    takes: Takes::SizeOnly,
    source: is_valid::packaging::ADD_QUEEN_FROM_SOURCE,
    search: |start, found| {
        let mut queens = Vec::new();
        stream(start.size, &mut queens, found);
        queens
    },
    moves: Moves::Seen(Calls {
        depth: call_per_queen,
        frames: |step| {
            let frame = |row| (format!("add_queen_from({row}, 0)"), "row + 1");
            (0..call_per_queen(step)).map(frame).collect()
        },
        lines: ["is valid", "push a queen", "pop that", "append a copy"],
    }),
};

pub(super) static IS_VALID: Exercise = Exercise {
    suite: suites::is_valid::SUITE,
    title: "say whether a square is safe from a list of queens",
    task: Task::TestSquare,
    entry: "is_valid",
    hints: &[
        "Start with one queen. Write down three squares on each of her diagonals. How far is each \
         from her in rows, and how far in columns?",
        "One attacker is enough for `false`. How many queens must you have looked at before you \
         may say `true`?",
        "A `usize` can't be negative, so `2 - 5` panics. `a.abs_diff(b)` is the distance between \
         two of them, whichever is larger, and that covers both diagonals at once.",
        "Loop over `queens`. Return false at the first with the same row, the same column, or a \
         distance in rows that equals her distance in columns. After the loop, true.",
    ],
    source: is_valid::packaging::IS_VALID_SOURCE,
    variant: None,
    points: Points::Worth(15.0),
    to_write: &["is_valid"],
    imports: "// A queen has a `row` and a `col`.\nuse board::Queen;",
    reference: |it| suites::is_valid::call(|r, c, queens| is_valid::is_valid(r, c, queens), it),
    hidden_cases: |rng| {
        vec![
            random_list(rng, "hidden_1", 2),
            random_list(rng, "hidden_2", 4),
        ]
    },
};

pub(super) static ADD_QUEEN_FROM: Exercise = Exercise {
    suite: suites::add_queen_from::SUITE,
    title: "collect every solution, from any point in the search",
    task: Task::CollectAll,
    entry: "add_queen_from",
    hints: &[
        "`add_queen` stops at its first solution. Which of its lines does the stopping, and what \
         should happen there now?",
        "`col` says where to resume in this row only. In which column does the search of the \
         next row start?",
        "`solutions.push(queens.clone())` keeps a copy, so the list itself can go on changing. \
         `solutions` may not be empty when you are called, so it can't tell you what to return. \
         And beware: `a || b` does not run `b` once `a` is true.",
        "The base case stores a copy and returns true. Then `let mut found = false` and a loop \
         from `col`: if valid, push, recurse on the next row from column 0, note a success in \
         `found`, and pop in either case. Return `found`.",
    ],
    source: is_valid::packaging::ADD_QUEEN_FROM_SOURCE,
    variant: Some("is_valid"),
    points: Points::Worth(15.0),
    to_write: &["add_queen_from"],
    imports: LIST_IMPORTS,
    reference: |it| suites::add_queen_from::call(is_valid::add_queen_from, it),
    hidden_cases: random_resume_points,
};

/// `add_queen_from` hands its solutions over only when it returns: 96 MB of them at size 14. So
/// the first rows are filled here, by the very same moves, and it is called for the rest.
fn stream(size: usize, queens: &mut Vec<Queen>, found: &mut dyn FnMut(&[Queen])) {
    const ROWS_AT_ONCE: usize = 10;
    let row = queens.len();
    if size - row <= ROWS_AT_ONCE {
        let mut solutions = Vec::new();
        is_valid::add_queen_from(size, row, 0, queens, &mut solutions);
        solutions.iter().for_each(|solution| found(solution));
        return;
    }
    for col in 0..size {
        if is_valid::is_valid(row, col, queens) {
            queens.push(Queen::new(row, col));
            stream(size, queens, found);
            queens.pop();
        }
    }
}

/// Every square of a board that is too large for `length` queens to attack all of it.
fn random_list(rng: &mut Rng, name: &'static str, length: usize) -> Case {
    let size = rng.usize(14..=18);
    let queens: Vec<_> = (0..length)
        .map(|_| (rng.usize(..size), rng.usize(..size)))
        .collect();
    Case::listed(name, suites::is_valid::every_square(size, &queens)).requiring(Invariant::Unaided)
}

fn random_resume_points(rng: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    for (name, mut calls) in ["hidden_1", "hidden_2"].into_iter().zip(hidden_calls(rng)) {
        for call in calls.iter_mut().filter(|call| call.row > 0) {
            call.col = rng.usize(..call.size);
        }
        let case = Case::listed(name, calls).requiring(Invariant::Restores);
        cases.push(case.requiring(Invariant::ReturnsWhetherFound));
    }
    cases
}
