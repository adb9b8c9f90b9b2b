//! The source that `queens` carries, so that Gradescope can build the grader with no checkout.

use include_dir::{Dir, include_dir};

use crate::lessons;

/// The files of one crate. Each crate embeds its own, as `cargo package` demands.
#[derive(Clone, Copy, Debug)]
pub struct Package {
    /// Single files and their text, `Cargo.toml` among them.
    pub files: &'static [(&'static str, &'static str)],
    /// Whole folders.
    pub folders: &'static [(&'static str, Dir<'static>)],
}

static THIS: Package = Package {
    files: &[("Cargo.toml", include_str!("../Cargo.toml"))],
    folders: &[
        ("src", include_dir!("$CARGO_MANIFEST_DIR/src")),
        ("hints", include_dir!("$CARGO_MANIFEST_DIR/hints")),
        ("templates", include_dir!("$CARGO_MANIFEST_DIR/templates")),
    ],
};

/// This crate and those that it needs, but for the handout's libraries.
pub fn packages() -> Vec<Package> {
    let small = lessons::CRATES.iter().chain([&text::FILES]);
    small
        .map(|&files| Package {
            files,
            folders: &[],
        })
        .chain([THIS])
        .collect()
}
