use crate::{Kernel, MAX_SIZE};

/// Why a count was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The size is 0, or more than [`MAX_SIZE`].
    #[error("size {0} is out of range: choose a size from 1 to {MAX_SIZE}")]
    Size(usize),

    /// The text is no kernel's name.
    #[error("the kernels are auto, scalar, avx2 and avx512")]
    UnknownKernel,

    /// This CPU lacks the kernel's instructions.
    #[error("this CPU can't run the {0} kernel: choose `auto`, the fastest that it can run")]
    UnsupportedKernel(Kernel),

    /// The shard is not `I/K` with I from 1 to K.
    #[error("a shard is written I/K with I from 1 to K, such as 3/8 for the third of eight")]
    Shard,

    /// Distinct solutions were asked of one shard among several.
    #[error(
        "distinct solutions are worked out from the whole count, so they can't be split \
         into shards: ask for one or the other"
    )]
    DistinctShard,
}
