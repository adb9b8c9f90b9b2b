//! A loop over rows, and recursion over columns.

use board::Board;
use cases::exercises::one_arg::{SUITE, call};
use cases::{Call, Case, Invariant};
use fastrand::Rng;

use crate::exercise::Points;
use crate::trace::Step;
use crate::variant::{Calls, MAX_BACKTRACKING_SIZE, Moves};
use crate::{Exercise, Finds, Quick, Takes, Task, Variant};

pub(super) static VARIANT: Variant = Variant {
    name: "one_arg",
    idea: "a loop tries the rows of a column, and a call moves on to the next column",
    finds: Finds::All,
    max_size: MAX_BACKTRACKING_SIZE,
    quick: Quick::BACKTRACKING,
    takes: Takes::SizeOnly,
    source: one_arg::packaging::SOURCE,
    search: |start, _| {
        let mut board = Board::new(start.size);
        one_arg::solve(&mut board);
        board.queens().to_vec()
    },
    moves: Moves::Seen(Calls {
        depth: call_per_queen,
        frames: |step| {
            let frame = |col| (format!("print_solutions({col})"), "(col + 1)");
            (0..call_per_queen(step)).map(frame).collect()
        },
        lines: ["is safe", "place a queen", "remove that", "display the"],
    }),
};

pub(super) static EXERCISE: Exercise = Exercise {
    suite: SUITE,
    title: "display every solution, with a loop over the rows",
    task: Task::DisplayAll,
    entry: "solve",
    hints: &[
        "Suppose that `print_solutions(board, col + 1)` already works. What is left for this call \
         to do, in its one column?",
        "Which value of `col` means that no column is left to fill? That call has a solution in \
         its hands, and nothing to try.",
        "The board has all that you need: `size()`, `can_place(row, col)`, `place(row, col)`, \
         `remove(row, col)` and `display()`. Every `place` needs its own `remove`, or the next \
         row is tried on the wrong board.",
        "First the base case, which displays and returns. Then `for row in 0..board.size()`, \
         with one `if` inside. That `if` holds three statements: choose, explore, and take the \
         choice back. Nothing in the loop returns.",
    ],
    source: one_arg::packaging::SOURCE,
    variant: Some("one_arg"),
    points: Points::Worth(50.0),
    to_write: &["print_solutions"],
    imports: BOARD_IMPORTS,
    reference: |it| call(one_arg::solve, it),
    hidden_cases,
};

pub(super) const BOARD_IMPORTS: &str = "\
// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;";

/// The depth of a search that makes one call for each queen.
pub(super) fn call_per_queen(step: &Step) -> usize {
    step.earlier_queens().len() + 1
}

/// A board always starts empty, so there is little to vary but its size.
pub(super) fn hidden_cases(rng: &mut Rng) -> Vec<Case> {
    let mut with_a_small_size = |name, size| {
        let calls = [rng.usize(1..=6), size].map(Call::empty);
        Case::listed(name, calls).requiring(Invariant::Restores)
    };
    vec![
        with_a_small_size("hidden_1", 7),
        with_a_small_size("hidden_2", 10),
    ]
}
