//! This crate's own text, for the `queens` command. It is no part of the lesson.

/// The lesson's file, from which the course makes its stub.
pub const SOURCE: &str = include_str!("add_queen.rs");

/// This crate's files, from which the Gradescope bundle builds it again.
pub const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../Cargo.toml")),
    ("src/lib.rs", include_str!("lib.rs")),
    ("src/packaging.rs", include_str!("packaging.rs")),
    ("src/add_queen.rs", SOURCE),
];
