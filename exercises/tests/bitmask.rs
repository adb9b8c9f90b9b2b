//! Grades src/bitmask.rs. Leave this file as it is: `queens reset --tests` restores it.

#[path = "../src/bitmask.rs"]
mod bitmask;

mod support;

support::cases! {
    bitmask::fill_columns;
    sizes_1_to_3,
    sizes_4_to_6,
    rows_are_restored,
    partial_boards,
    size_8,
    all_64_bits,
}
