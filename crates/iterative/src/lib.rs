//! The call stack made explicit, which turns the search into an [`Iterator`].
//!
//! ```
//! assert_eq!(iterative::solutions(8).count(), 92);
//!
//! // It is lazy: size 19 has nearly five billion solutions, and this looks for one.
//! let first = iterative::solutions(19).next().unwrap();
//! assert_eq!(first.queens().len(), 19);
//! ```

mod iterative;

pub use iterative::{Solutions, solutions};

/// The lesson's file, from which the course makes its stub.
#[doc(hidden)]
pub const SOURCE: &str = include_str!("iterative.rs");

/// This crate's files, from which the Gradescope bundle builds it again.
#[doc(hidden)]
pub const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../Cargo.toml")),
    ("src/lib.rs", include_str!("lib.rs")),
    ("src/iterative.rs", SOURCE),
];
