//! Grades one submission: compiles it, runs its cases, judges the results and names the mistake.
//!
//! This crate serves the `queens` command, and is not a stable interface.

mod compile;
mod diagnose;
mod error;
mod grader;
mod judge;
mod libraries;
mod program;
mod render;
mod report;
mod score;
mod submission;
mod toolchain;

pub use error::Error;
pub use grader::{Grader, NoRecording};
pub use report::{
    CaseReport, CompileError, Diagnosis, ExerciseReport, Kind, Moment, Report, Status,
};
pub use submission::{SourceFile, Submission};
