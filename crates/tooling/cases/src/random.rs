//! Random numbers that are the same for the same seed, on every machine and in every release.

/// A function that gives a random number below its argument. The generator is SplitMix64.
pub fn random_from(seed: u64) -> impl FnMut(usize) -> usize {
    let mut state = seed;
    move |bound| {
        assert!(
            bound > 0,
            "random(0) asks for a number below 0, and there is none"
        );
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let fraction = u128::from(bits ^ (bits >> 31));
        ((fraction * bound as u128) >> 64) as usize
    }
}
