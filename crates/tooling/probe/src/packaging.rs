//! This crate's own text, for the grader and the Gradescope bundle to build it again.

/// Its files.
pub const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../Cargo.toml")),
    ("src/lib.rs", include_str!("lib.rs")),
    ("src/packaging.rs", include_str!("packaging.rs")),
    ("src/peek.rs", include_str!("peek.rs")),
    ("src/trial.rs", include_str!("trial.rs")),
    ("src/watch.rs", include_str!("watch.rs")),
];
