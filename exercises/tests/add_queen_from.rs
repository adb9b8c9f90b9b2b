//! Grades src/add_queen_from.rs. Leave this file as it is: `queens reset --tests` restores it.

#[path = "../src/add_queen_from.rs"]
mod add_queen_from;

mod support;

support::cases! {
    add_queen_from::add_queen_from;
    sizes_1_to_3,
    sizes_4_to_6,
    list_is_restored,
    returned_value,
    after_earlier_solutions,
    partial_lists,
    resume_points,
    recursion,
    size_8_and_up,
}
