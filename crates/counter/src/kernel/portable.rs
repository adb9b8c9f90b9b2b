//! The kernel for any CPU, which users know as `scalar`: plain Rust on arrays of four masks.
//!
//! Where every CPU of a target has 128-bit vectors, as on x86-64, the compiler is free to use them.

use std::array;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use crate::plan::Plan;
use crate::stack::Stack;
use crate::vector::{PACKING_ORDERS, Vector};

pub(super) fn search(plan: &Plan, stacks: &mut [Stack]) -> u128 {
    crate::search::count::<Portable>(plan, stacks)
}

#[derive(Clone, Copy)]
struct Portable([u32; 4]);

impl Portable {
    #[inline(always)]
    fn each(lane: impl Fn(usize) -> u32) -> Self {
        Self(array::from_fn(lane))
    }
}

impl Vector for Portable {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(mask: u32) -> Self {
        Self::each(|_| mask)
    }

    #[inline(always)]
    fn load(from: &[u32]) -> Self {
        let from = &from[..Self::LANES];
        Self::each(|i| from[i])
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        Self::each(|i| self.0[i] & self.0[i].wrapping_sub(1))
    }

    #[inline(always)]
    fn if_zero(self, then: Self, otherwise: Self) -> Self {
        let zero = Self::each(|i| if self.0[i] == 0 { u32::MAX } else { 0 });
        zero & then | !zero & otherwise
    }

    #[inline(always)]
    fn nonzero_if_both(self, other: Self) -> Self {
        other.if_zero(Self::splat(0), self)
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        let bits = self.if_zero(Self::splat(0), Self([1, 2, 4, 8]));
        bits.0.into_iter().fold(0, BitOr::bitor)
    }

    #[inline(always)]
    fn pack(self, lanes: u32, to: &mut [u32]) {
        let order = PACKING_ORDERS[lanes as usize];
        // The remainder changes nothing, but spares a bounds check.
        let packed = Self::each(|i| self.0[order[i] as usize % Self::LANES]);
        to[..Self::LANES].copy_from_slice(&packed.0);
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::each(|i| self.0[i] & other.0[i])
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::each(|i| self.0[i] | other.0[i])
    }
}

impl Not for Portable {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::each(|i| !self.0[i])
    }
}

impl Shl<u32> for Portable {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self::each(|i| self.0[i] << bits)
    }
}

impl Shr<u32> for Portable {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self::each(|i| self.0[i] >> bits)
    }
}
