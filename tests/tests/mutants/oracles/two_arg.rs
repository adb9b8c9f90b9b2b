//! The same as `one_arg`, since no mutation adds a loop.

#[allow(unused_imports)]
pub use super::one_arg::check;
