//! Boards and searches as text: a variant's solutions, the story of a search, and searches side
//! by side.
//!
//! Nothing here knows a lesson by name: all that it needs is in the course table. This crate
//! serves the `queens` command, and is not a stable interface.

pub mod advice;
mod columns;
pub mod comparison;
pub mod reading;
pub mod solutions;
pub mod story;
mod subject;
pub mod verification;
mod words;

pub use subject::Subject;

/// The version of every JSON format that this crate writes.
const JSON_VERSION: u32 = 1;

/// The largest board that is drawn.
pub const MAX_DRAWN_SIZE: usize = 100;
