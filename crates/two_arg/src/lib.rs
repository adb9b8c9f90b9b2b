//! No loop at all: recursion over both rows and columns.
//!
//! ```
//! two_arg::solve(&mut board::Board::new(4)); // Prints both solutions.
//! ```

mod two_arg;

pub use two_arg::{print_solutions, solve};

/// The lesson's file, from which the course makes its stub.
#[doc(hidden)]
pub const SOURCE: &str = include_str!("two_arg.rs");

/// This crate's files, from which the Gradescope bundle builds it again.
#[doc(hidden)]
pub const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../Cargo.toml")),
    ("src/lib.rs", include_str!("lib.rs")),
    ("src/two_arg.rs", SOURCE),
];
