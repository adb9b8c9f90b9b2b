//! Grades src/two_arg.rs. Leave this file as it is: `queens reset --tests` restores it.

#[path = "../src/two_arg.rs"]
mod two_arg;

mod support;

support::cases! {
    two_arg::solve;
    sizes_1_to_3,
    sizes_4_to_6,
    same_size_again,
    board_is_restored,
    size_8,
    recursion,
    size_9,
}
