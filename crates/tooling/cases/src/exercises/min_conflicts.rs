//! `min_conflicts(size, random)` returns any one solution, and the same for the same numbers.

use crate::canonical::{joined, picture};
use crate::{Call, Case, Invariant, Outcome, Style, Suite, is_solution, queens_on, random_from};

/// How `min_conflicts` is tested.
pub const SUITE: Suite = Suite {
    name: "min_conflicts",
    cases,
    show_call,
    results,
};

type MinConflicts = fn(usize, &mut dyn FnMut(usize) -> usize) -> Option<Vec<usize>>;

/// Calls `min_conflicts` with the random numbers of the call's seed.
pub fn call(min_conflicts: MinConflicts, call: &Call) -> Outcome {
    let rows = min_conflicts(call.size, &mut random_from(call.seed.into()));
    Outcome {
        solutions: rows.iter().map(|rows| queens_on(rows)).collect(),
        ..Outcome::default()
    }
}

/// A call on an empty board, with this seed.
pub fn seeded(size: usize, seed: u32) -> Call {
    Call {
        seed,
        ..Call::empty(size)
    }
}

fn cases() -> Vec<Case> {
    let each_seed = |size| (1..=6).map(move |seed| seeded(size, seed));
    vec![
        Case::drawn("sizes_1_to_3", [1, 2, 3].map(Call::empty)),
        // Small boards are the ones on which a search gets stuck, and has to start from scratch.
        Case::drawn("sizes_4_to_6", (4..=6).flat_map(each_seed)),
        Case::drawn("sizes_7_to_10", (7..=10).flat_map(each_seed)),
        Case::listed(
            "follows_the_seed",
            [1, 1, 2, 3].map(|seed| seeded(20, seed)),
        )
        .requiring(Invariant::FollowsSeed),
        Case::listed("beyond_backtracking", [seeded(50, 1), seeded(80, 2)]),
    ]
}

fn show_call(call: &Call) -> String {
    format!("min_conflicts({}, seed {})", call.size, call.seed)
}

/// Any solution is correct, so the text says whether there is one, and shows only a wrong one.
fn results(calls: &[Call], outcomes: &[Outcome], style: Style) -> String {
    let describe = |(call, outcome): (&Call, &Outcome)| {
        let returned = match outcome.solutions.first() {
            None => "None\n".to_string(),
            Some(queens) if is_solution(call.size, queens) => "a solution\n".to_string(),
            Some(queens) => format!(
                "what is no solution:\n{}",
                picture(call.size, queens, style)
            ),
        };
        format!("{} returns {returned}", show_call(call))
    };
    joined(calls.iter().zip(outcomes).map(describe), Style::Lines)
}
