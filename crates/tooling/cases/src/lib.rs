//! What each exercise is run on, and how its results are read.
//!
//! | word | meaning | example |
//! |---|---|---|
//! | call | the arguments for one call of an answer | `add_queen(4, [])` |
//! | outcome | what that call returned, displayed and left behind | `true`, and a full list |
//! | case | a few calls that pass or fail together | sizes 1 to 3 |
//! | invariant | a rule that holds whatever the results are | the board is left as it was found |
//!
//! The handout's tests and the grader both run these cases, in a [`process`] of their own, so
//! they reach the same verdict. This crate serves those two, and is not a stable interface.

mod boards;
mod canonical;
mod case;
pub mod exercises;
mod invariant;
mod outcome;
pub mod process;
mod random;
mod rows;
mod stack;

pub use boards::board_with;
pub use canonical::{list_of, sorted};
pub use case::{Call, Case, Style, Suite};
pub use invariant::{Breach, Invariant, Rule};
pub use outcome::{Answer, Displayed, Outcome, observe};
pub use random::random_from;
pub use rows::{is_solution, queens_on, rows_of};
pub use stack::StackUse;

macro_rules! sources {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!($path))),*] };
}

/// This crate's own source, which ships in the handout.
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = sources![
    "boards.rs",
    "canonical.rs",
    "case.rs",
    "exercises/add_queen.rs",
    "exercises/add_queen_from.rs",
    "exercises/bitmask.rs",
    "exercises/completion.rs",
    "exercises/distinct.rs",
    "exercises/is_valid.rs",
    "exercises/iterative.rs",
    "exercises/min_conflicts.rs",
    "exercises/mod.rs",
    "exercises/one_arg.rs",
    "exercises/partial_lists.rs",
    "exercises/two_arg.rs",
    "invariant.rs",
    "lib.rs",
    "outcome.rs",
    "process/child.rs",
    "process/limits.rs",
    "process/memory.rs",
    "process/mod.rs",
    "process/parent.rs",
    "process/platform.rs",
    "process/stop.rs",
    "process/wire.rs",
    "random.rs",
    "rows.rs",
    "stack.rs",
];
