//! `add_queen(size, queens)` extends the list to any one solution, or restores it.

use board::Queen;

use super::partial_lists::all_partial_lists;
use crate::boards::is_peaceful;
use crate::canonical::{joined, picture};
use crate::{Call, Case, Invariant, Outcome, Style, Suite, list_of};

/// How `add_queen` is tested.
pub const SUITE: Suite = Suite {
    name: "add_queen",
    cases,
    show_call,
    results,
};

/// Calls `add_queen` on a copy of the call's list.
pub fn call(add_queen: fn(usize, &mut Vec<Queen>) -> bool, call: &Call) -> Outcome {
    let mut queens = call.queens.clone();
    Outcome {
        returned: Some(add_queen(call.size, &mut queens)),
        queens,
        ..Outcome::default()
    }
}

fn cases() -> Vec<Case> {
    let partial = [
        Call::after(4, &[0]),
        Call::after(4, &[2]),
        Call::after(6, &[1, 3]),
        Call::after(6, &[1, 4]),
        Call::after(8, &[0, 2, 4]),
        Call::after(8, &[7, 3, 0]),
    ];
    let large = [
        Call::empty(8),
        Call::empty(9),
        Call::after(10, &[0, 2, 4, 1]),
        Call::after(12, &[0, 2, 4, 7, 9, 11]),
    ];
    vec![
        Case::drawn("sizes_1_to_3", [1, 2, 3].map(Call::empty)),
        Case::drawn("sizes_4_to_6", [4, 5, 6].map(Call::empty)),
        Case::listed("same_size_again", [4, 3, 4, 3].map(Call::empty)),
        Case::listed("list_is_restored", (1..=5).flat_map(all_partial_lists))
            .requiring(Invariant::RestoresOnFailure),
        Case::drawn("partial_lists", partial).requiring(Invariant::RestoresOnFailure),
        Case::listed("recursion", Invariant::growing_sizes()).requiring(Invariant::RecursesOnList),
        Case::drawn("size_8_and_up", large),
    ]
}

fn show_call(call: &Call) -> String {
    format!("add_queen({}, {})", call.size, list_of(&call.queens))
}

/// Any completion is correct, so the text says whether there is one, and shows only a wrong one.
fn results(calls: &[Call], outcomes: &[Outcome], style: Style) -> String {
    let describe = |(call, outcome): (&Call, &Outcome)| {
        let mut text = show_call(call);
        let is_completion = outcome.queens.len() == call.size
            && is_peaceful(call.size, &outcome.queens)
            && call.queens.iter().all(|it| outcome.queens.contains(it));
        if outcome.returned != Some(true) {
            text += " returns false\n";
        } else if is_completion {
            text += " returns true, with the list completed to a solution\n";
        } else {
            text += " returns true, but this is no completion of the list:\n";
            return text + &picture(call.size, &outcome.queens, style);
        }
        if style == Style::Boards && !call.queens.is_empty() {
            text += "It starts from:";
            text += &picture(call.size, &call.queens, style);
        }
        text
    };
    joined(calls.iter().zip(outcomes).map(describe), style)
}
