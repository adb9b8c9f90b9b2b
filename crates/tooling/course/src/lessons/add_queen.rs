//! Row by row over a list, stopping at the first solution.

use board::Queen;
use board::given::attack_on;
use cases::exercises::add_queen::{SUITE, call};
use cases::{Call, Case, Invariant};
use fastrand::Rng;

use super::one_arg::call_per_queen;
use crate::exercise::Points;
use crate::variant::{Calls, MAX_BACKTRACKING_SIZE, Moves};
use crate::{Exercise, Finds, Quick, Takes, Task, Variant};

pub(super) static VARIANT: Variant = Variant {
    name: "add_queen",
    idea: "a list in place of the board, and a returned `true` that ends the search at once",
    finds: Finds::One,
    max_size: MAX_BACKTRACKING_SIZE,
    quick: Quick {
        to_end: Quick::BACKTRACKING.to_first,
        ..Quick::BACKTRACKING
    },
    takes: Takes::SizeOnly,
    source: add_queen::packaging::SOURCE,
    search: |start, found| {
        let mut queens = Vec::new();
        if add_queen::add_queen(start.size, &mut queens) {
            found(&queens);
        }
        queens
    },
    moves: Moves::Seen(Calls {
        depth: call_per_queen,
        frames: |step| {
            let frame = |count| match count {
                1 => ("add_queen(1 queen)".to_string(), "if add_queen"),
                _ => (format!("add_queen({count} queens)"), "if add_queen"),
            };
            (0..call_per_queen(step)).map(frame).collect()
        },
        lines: ["is valid", "push a queen", "pop that", "return true"],
    }),
};

pub(super) static EXERCISE: Exercise = Exercise {
    suite: SUITE,
    title: "extend a list of queens to one solution",
    task: Task::ExtendList,
    entry: "add_queen",
    hints: &[
        "The function is not told which row to fill. What does it have that tells it?",
        "The recursive call answers a question: \"did that queen lead to a solution?\" What should \
         happen to the queen, and to the loop, after a yes? And after a no?",
        "`queens.push(Queen::new(row, col))` places and `queens.pop()` removes. After a yes the \
         list is the answer, so nothing is popped. `false` is right only once every column has \
         been tried.",
        "The base case returns true for a full list. Then a loop over the columns: if valid, push; \
         if the recursive call succeeds, return true; otherwise pop. After the loop, false.",
    ],
    source: add_queen::packaging::SOURCE,
    variant: Some("add_queen"),
    points: Points::Worth(20.0),
    to_write: &["add_queen"],
    imports: LIST_IMPORTS,
    reference: |it| call(add_queen::add_queen, it),
    hidden_cases: |rng| {
        let case = |name, calls: Vec<Call>| {
            Case::listed(name, calls).requiring(Invariant::RestoresOnFailure)
        };
        let [first, second] = hidden_calls(rng);
        vec![case("hidden_1", first), case("hidden_2", second)]
    },
};

pub(super) const LIST_IMPORTS: &str = "\
// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;";

/// Calls for two hidden cases. Each has a size with no solution and one with many, so that no
/// seed lets a constant answer pass.
pub(super) fn hidden_calls(rng: &mut Rng) -> [Vec<Call>; 2] {
    [(7, 6..=8), (6, 9..=11)].map(|(empty, sizes)| {
        let mut calls = vec![Call::empty(3), Call::empty(empty)];
        for _ in 0..20 {
            let size = rng.usize(sizes.clone());
            let rows = rng.usize(size - 6..size - 2).max(1);
            calls.push(random_partial_list(rng, size, rows));
        }
        calls
    })
}

/// A list that fills `rows` rows, or fewer if it meets a dead end.
fn random_partial_list(rng: &mut Rng, size: usize, rows: usize) -> Call {
    let mut call = Call::empty(size);
    while call.row < rows {
        let squares = (0..size).map(|col| Queen::new(call.row, col));
        let safe: Vec<Queen> = squares
            .filter(|&it| attack_on(it, &call.queens).is_none())
            .collect();
        let Some(queen) = rng.choice(safe) else { break };
        call.queens.push(queen);
        call.row += 1;
    }
    call
}
