//! A loop over rows, and recursion over columns.
//!
//! ```
//! one_arg::solve(&mut board::Board::new(4)); // Prints both solutions.
//! ```

mod one_arg;

pub use one_arg::{print_solutions, solve};

/// The lesson's file, from which the course makes its stub.
#[doc(hidden)]
pub const SOURCE: &str = include_str!("one_arg.rs");

/// This crate's files, from which the Gradescope bundle builds it again.
#[doc(hidden)]
pub const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../Cargo.toml")),
    ("src/lib.rs", include_str!("lib.rs")),
    ("src/one_arg.rs", SOURCE),
];
