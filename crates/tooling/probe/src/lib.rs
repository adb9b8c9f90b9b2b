//! What the tutor's rewritten copies of an answer call while they run.
//!
//! A *watched copy* tells what it does, through [`watch`]. A *switched copy* holds many small edits
//! that can be turned on and off, and [`trial`] tries them.
//!
//! The grader compiles this crate for the student's toolchain, so it uses only `std`, `board` and
//! `cases`. It serves the `queens` command, and is not a stable interface.

#[doc(hidden)]
pub mod packaging;
mod peek;
pub mod trial;
pub mod watch;
