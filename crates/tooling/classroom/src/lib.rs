//! From a course system's download to a filled-in gradebook.
//!
//! [`grade`] reads the download and the instructor's files, settles who is who, grades what has
//! changed since the last run, and writes every output as a view of one list of students.
//!
//! This crate serves the `queens` command, and is not a stable interface.

mod adjustments;
mod class;
mod copies;
mod download;
mod error;
mod gradebook;
pub mod gradescope;
mod hash;
mod marking;
mod near_misses;
mod number;
mod out_folder;
mod outputs;
mod run;
mod squeeze;
mod summary;
mod table;
mod zipping;

pub use error::Error;
pub use run::{Options, grade};
pub use summary::Summary;

/// The seeds for a property test: the `usual` number, or `QUEENS_FUZZ_ROUNDS` of them.
#[cfg(test)]
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("QUEENS_FUZZ_ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}
