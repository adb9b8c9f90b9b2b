//! Grades one submission: compiles it, runs its cases, judges the results and names the mistake.
//!
//! This crate serves the `queens` command, and is not a stable interface.

mod compile;
mod diagnose;
mod error;
mod grader;
mod judge;
mod libraries;
mod platform;
mod program;
mod render;
mod report;
mod score;
mod submission;
mod toolchain;

pub use error::Error;
pub use grader::{Grader, NoRecording};
pub use platform::Confinement;
pub use report::{
    CaseReport, CompileError, Diagnosis, ExerciseReport, Kind, Moment, Report, Status,
};
pub use submission::{SourceFile, Submission};

/// This crate's files, from which the Gradescope bundle builds it again.
pub static PACKAGE: course::Package = course::Package {
    files: &[("Cargo.toml", include_str!("../Cargo.toml"))],
    folders: &[("src", include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"))],
};
