//! Three integers in place of a board.
//!
//! ```
//! let mut solutions = Vec::new();
//! bitmask::solve(4, &mut |rows| solutions.push(rows.to_vec()));
//! assert_eq!(solutions, [[1, 3, 0, 2], [2, 0, 3, 1]]);
//! ```

mod bitmask;

pub use bitmask::fill_columns;

/// Passes each solution of this size to `found`, as the row of each column's queen.
///
/// # Panics
/// If `size` is over 64, the number of bits in a mask.
pub fn solve(size: usize, found: &mut dyn FnMut(&[usize])) {
    assert!(size <= 64, "a mask has 64 bits, too few for {size} rows");
    let every_row = (0..size).map(|row| 1 << row).sum();
    fill_columns(every_row, 0, 0, &mut Vec::new(), found);
}

/// The lesson's file, from which the course makes its stub.
#[doc(hidden)]
pub const SOURCE: &str = include_str!("bitmask.rs");

/// This crate's files, from which the Gradescope bundle builds it again.
#[doc(hidden)]
pub const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../Cargo.toml")),
    ("src/lib.rs", include_str!("lib.rs")),
    ("src/bitmask.rs", SOURCE),
];
