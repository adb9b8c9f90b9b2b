//! Row by row over a list of queens, stopping at the first solution.
//!
//! ```
//! let mut queens = Vec::new();
//! assert!(add_queen::add_queen(4, &mut queens));
//! let cols: Vec<usize> = queens.iter().map(|queen| queen.col).collect();
//! assert_eq!(cols, [1, 3, 0, 2]);
//! ```

mod add_queen;

pub use add_queen::add_queen;

/// The lesson's file, from which the course makes its stub.
#[doc(hidden)]
pub const SOURCE: &str = include_str!("add_queen.rs");

/// This crate's files, from which the Gradescope bundle builds it again.
#[doc(hidden)]
pub const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../Cargo.toml")),
    ("src/lib.rs", include_str!("lib.rs")),
    ("src/add_queen.rs", SOURCE),
];
