//! Grades src/is_valid.rs. Leave this file as it is: `queens reset --tests` restores it.

#[path = "../src/is_valid.rs"]
mod is_valid;

mod support;

support::cases! {
    is_valid::is_valid;
    same_row,
    same_column,
    rising_diagonal,
    falling_diagonal,
    any_two_squares,
    any_list,
    far_squares,
}
