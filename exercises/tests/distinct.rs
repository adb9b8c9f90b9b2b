//! Grades src/distinct.rs. Leave this file as it is: `queens reset --tests` restores it.

#[path = "../src/distinct.rs"]
mod distinct;

mod support;

support::cases! {
    distinct::representative;
    sizes_1_and_4,
    size_5,
    size_6,
    size_7,
    size_8,
    larger_sizes,
}
