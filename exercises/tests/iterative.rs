//! Grades src/iterative.rs. Leave this file as it is: `queens reset --tests` restores it.

#[path = "../src/iterative.rs"]
mod iterative;

mod support;

support::cases! {
    iterative::solutions;
    sizes_1_to_3,
    sizes_4_to_6,
    same_size_again,
    size_8,
    no_recursion,
    lazy,
}
