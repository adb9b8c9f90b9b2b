//! Grades src/one_arg.rs. Leave this file as it is: `queens reset --tests` restores it.

#[path = "../src/one_arg.rs"]
mod one_arg;

mod support;

support::cases! {
    one_arg::solve;
    sizes_1_to_3,
    sizes_4_to_6,
    same_size_again,
    board_is_restored,
    size_8,
    recursion,
    size_9,
}
