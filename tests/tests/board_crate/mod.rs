//! The board, through its public interface.

mod moves;
mod properties;
