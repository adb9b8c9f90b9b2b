//! This crate's own text, for the `queens` command. It is no part of the lesson.

/// The lesson's file, from which the course makes its stub.
pub const SOURCE: &str = include_str!("distinct.rs");

/// The file of the search that uses it.
pub const SEARCH_SOURCE: &str = include_str!("search.rs");

/// This crate's files, from which the Gradescope bundle builds it again.
pub const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../Cargo.toml")),
    ("src/lib.rs", include_str!("lib.rs")),
    ("src/packaging.rs", include_str!("packaging.rs")),
    ("src/distinct.rs", SOURCE),
    ("src/search.rs", SEARCH_SOURCE),
];
