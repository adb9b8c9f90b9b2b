//! The random numbers that pick hidden cases.
//!
//! They are made here, and not by a library, since a seed must pick the same cases in every
//! release. The generator is WyRand.

use std::ops::Range;

pub(crate) struct Seeded(pub(crate) u64);

impl Seeded {
    pub(crate) fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        (product ^ (product >> 64)) as u64
    }

    /// One number of `range`.
    pub(crate) fn pick(&mut self, range: Range<usize>) -> usize {
        range.start + ((u128::from(self.bits()) * range.len() as u128) >> 64) as usize
    }
}
