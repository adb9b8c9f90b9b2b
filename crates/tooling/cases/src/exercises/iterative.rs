//! `solutions(size)` yields every solution in the order of `one_arg`, lazily and with no recursion.

use board::Board;

use crate::boards::display_each;
use crate::canonical::{count_of_solutions, joined, picture};
use crate::{Call, Case, Invariant, Outcome, Style, Suite};

/// How `iterative` is tested.
pub const SUITE: Suite = Suite {
    name: "iterative",
    cases,
    show_call,
    results,
};

/// Displays what the iterator yields, up to the call's limit.
pub fn call<I: Iterator<Item = Board>>(solutions: impl Fn(usize) -> I, call: &Call) -> Outcome {
    display_each(solutions(call.size).take(call.limit.unwrap_or(usize::MAX)));
    Outcome::default()
}

/// A call that asks only for the first few solutions.
pub fn first(count: usize, size: usize) -> Call {
    Call {
        limit: Some(count),
        ..Call::empty(size)
    }
}

fn cases() -> Vec<Case> {
    vec![
        Case::drawn("sizes_1_to_3", [1, 2, 3].map(Call::empty)),
        Case::drawn("sizes_4_to_6", [4, 5, 6].map(Call::empty)),
        Case::listed(
            "same_size_again",
            [first(1, 5), Call::empty(5), Call::empty(4)],
        ),
        Case::listed("size_8", [Call::empty(8)]),
        Case::listed("no_recursion", [first(5, 8), first(5, 9)]).requiring(Invariant::StaysFlat),
        // All of either size would take hours.
        Case::listed("lazy", [first(3, 15), first(1, 19)]),
    ]
}

fn show_call(call: &Call) -> String {
    let take = call
        .limit
        .map_or(String::new(), |count| format!(".take({count})"));
    format!("solutions({}){take}", call.size)
}

/// The order is part of the task, so nothing is sorted.
fn results(calls: &[Call], outcomes: &[Outcome], style: Style) -> String {
    let describe = |(call, outcome): (&Call, &Outcome)| {
        let count = count_of_solutions(outcome.displayed.len());
        let mut text = format!("{} yields {count}\n", show_call(call));
        if let Some(other) = outcome.displayed.iter().find(|it| it.size != call.size) {
            text += &format!("(on a board of size {})\n", other.size);
        }
        text.extend(
            outcome
                .displayed
                .iter()
                .map(|it| picture(call.size, &it.queens, style)),
        );
        text
    };
    joined(calls.iter().zip(outcomes).map(describe), style)
}
