//! Grades src/min_conflicts.rs. Leave this file as it is: `queens reset --tests` restores it.

#[path = "../src/min_conflicts.rs"]
mod min_conflicts;

mod support;

support::cases! {
    min_conflicts::min_conflicts;
    sizes_1_to_3,
    sizes_4_to_6,
    sizes_7_to_10,
    follows_the_seed,
    beyond_backtracking,
}
