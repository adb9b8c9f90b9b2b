//! Rotations and reflections: keep one solution of each class.
//!
//! ```
//! // The two solutions of size 4 are mirror images.
//! assert_eq!(distinct::representative(&[1, 3, 0, 2]), [1, 3, 0, 2]);
//! assert_eq!(distinct::representative(&[2, 0, 3, 1]), [1, 3, 0, 2]);
//! distinct::print_distinct(&mut board::Board::new(4), 0); // Prints one.
//! ```

mod distinct;
mod search;

pub use distinct::representative;
pub use search::print_distinct;

/// The lesson's file, from which the course makes its stub.
#[doc(hidden)]
pub const SOURCE: &str = include_str!("distinct.rs");

/// The file of the search that uses it.
#[doc(hidden)]
pub const SEARCH_SOURCE: &str = include_str!("search.rs");

/// This crate's files, from which the Gradescope bundle builds it again.
#[doc(hidden)]
pub const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../Cargo.toml")),
    ("src/lib.rs", include_str!("lib.rs")),
    ("src/distinct.rs", SOURCE),
    ("src/search.rs", SEARCH_SOURCE),
];
