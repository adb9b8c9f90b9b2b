//! The same as `one_arg`, without a loop over the rows.

pub use super::one_arg::call;
use super::one_arg::{self, cases};
use crate::{Invariant, Suite};

/// How `two_arg` is tested.
pub const SUITE: Suite = Suite {
    name: "two_arg",
    cases: || cases(&[Invariant::RecursesOnBoard, Invariant::RecursesOverRows]),
    ..one_arg::SUITE
};
