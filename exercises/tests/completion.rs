//! Grades src/completion.rs. Leave this file as it is: `queens reset --tests` restores it.

#[path = "../src/completion.rs"]
mod completion;

mod support;

support::cases! {
    completion::print_completions;
    sizes_1_to_3,
    sizes_4_to_6,
    given_queens,
    blocked_squares,
    queens_and_blocks,
    tight_columns,
    tight_rows,
}
