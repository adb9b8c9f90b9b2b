//! This crate's own text, for the `queens` command. A search never needs it.

/// This crate's own source, which ships in the handout.
pub const SOURCES: &[(&str, &str)] = &[
    ("board.rs", include_str!("board.rs")),
    ("drawing.rs", include_str!("drawing.rs")),
    ("given.rs", include_str!("given.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("packaging.rs", include_str!("packaging.rs")),
    ("queen.rs", include_str!("queen.rs")),
    ("recorder.rs", include_str!("recorder.rs")),
];
