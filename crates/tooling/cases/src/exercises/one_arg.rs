//! `solve(board)` displays every solution once, and leaves the board empty.

use board::Board;

use crate::canonical::{count_of_solutions, joined, solution_set};
use crate::{Call, Case, Invariant, Outcome, Style, Suite};

/// How `one_arg` is tested.
pub const SUITE: Suite = Suite {
    name: "one_arg",
    cases: || cases(&[Invariant::RecursesOnBoard]),
    show_call,
    results: |calls, outcomes, style| displays(show_call, calls, outcomes, style),
};

/// Calls `solve` on an empty board.
pub fn call(solve: fn(&mut Board), call: &Call) -> Outcome {
    let mut board = Board::new(call.size);
    solve(&mut board);
    Outcome {
        queens: board.queens().to_vec(),
        ..Outcome::default()
    }
}

pub(super) fn cases(recursion: &[Invariant]) -> Vec<Case> {
    vec![
        Case::drawn("sizes_1_to_3", [1, 2, 3].map(Call::empty)),
        Case::drawn("sizes_4_to_6", [4, 5, 6].map(Call::empty)),
        Case::listed("same_size_again", [4, 5, 4, 5].map(Call::empty)),
        Case::listed("board_is_restored", (1..=6).map(Call::empty)).requiring(Invariant::Restores),
        Case::drawn("size_8", [Call::empty(8)]),
        Case {
            invariants: recursion.to_vec(),
            ..Case::listed("recursion", Invariant::growing_sizes())
        },
        Case::listed("size_9", [Call::empty(9)]),
    ]
}

fn show_call(call: &Call) -> String {
    format!("solve(&mut Board::new({}))", call.size)
}

/// The results of an answer that displays its solutions, in any order.
pub(super) fn displays(
    show_call: fn(&Call) -> String,
    calls: &[Call],
    outcomes: &[Outcome],
    style: Style,
) -> String {
    let describe = |(call, outcome): (&Call, &Outcome)| {
        let count = count_of_solutions(outcome.displayed.len());
        let mut text = format!("{} displays {count}\n", show_call(call));
        if let Some(other) = outcome.displayed.iter().find(|it| it.size != call.size) {
            text += &format!("(on a board of size {})\n", other.size);
        }
        let boards = outcome.displayed.iter().map(|it| it.queens.as_slice());
        text + &solution_set(call.size, boards, style)
    };
    joined(calls.iter().zip(outcomes).map(describe), style)
}
