//! This crate's own text, for the `queens` command. It is no part of the lesson.

/// The attack test's file, from which the course makes its stub.
pub const IS_VALID_SOURCE: &str = include_str!("is_valid.rs");

/// The search's file, from which the course makes its stub.
pub const ADD_QUEEN_FROM_SOURCE: &str = include_str!("add_queen_from.rs");

/// This crate's files, from which the Gradescope bundle builds it again.
pub const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../Cargo.toml")),
    ("src/lib.rs", include_str!("lib.rs")),
    ("src/packaging.rs", include_str!("packaging.rs")),
    ("src/is_valid.rs", IS_VALID_SOURCE),
    ("src/add_queen_from.rs", ADD_QUEEN_FROM_SOURCE),
];
