//! Text as people save it, and text that is safe to show.
//!
//! This crate serves the `queens` command, and is not a stable interface.

mod decode;
mod terminal;

pub use decode::{Decoded, decode};
pub use terminal::printable;

/// This crate's files, from which the Gradescope bundle builds it again.
#[doc(hidden)]
pub const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../Cargo.toml")),
    ("src/lib.rs", include_str!("lib.rs")),
    ("src/decode.rs", include_str!("decode.rs")),
    ("src/terminal.rs", include_str!("terminal.rs")),
];
