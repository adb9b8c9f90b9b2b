//! Gradescope: the bundle that builds the grader there, and what that grader answers.

mod bundle;
mod results;

pub use bundle::write_bundle;
pub use results::autograde;
