//! Grades src/add_queen.rs. Leave this file as it is: `queens reset --tests` restores it.

#[path = "../src/add_queen.rs"]
mod add_queen;

mod support;

support::cases! {
    add_queen::add_queen;
    sizes_1_to_3,
    sizes_4_to_6,
    same_size_again,
    list_is_restored,
    partial_lists,
    recursion,
    size_8_and_up,
}
