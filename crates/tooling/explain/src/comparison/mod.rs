//! Searches side by side: their figures, their source or their steps.

mod findings;
mod measure;
mod source;
mod steps;
mod table;

pub use source::{pseudocode, real_code};
pub use steps::steps;
pub use table::{Plan, Table};
