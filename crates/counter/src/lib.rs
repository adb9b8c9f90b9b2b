//! Counts the solutions of the N-Queens problem as fast as backtracking allows.
//!
//! ```
//! use counter::{Options, count};
//!
//! let mut options = Options::default();
//! assert_eq!(count(8, &options)?, 92);
//!
//! options.distinct = true;
//! assert_eq!(count(8, &options)?, 12);
//! # Ok::<(), counter::Error>(())
//! ```
//!
//! # Reading the source
//!
//! This is still the three-mask search of the `bitmask` lesson. Each file adds one idea, and they
//! read best in this order:
//!
//! | file | term | meaning |
//! |---|---|---|
//! | `opening.rs` | opening | The queens on the four central lines. One stands for up to eight, by symmetry. |
//! | `plan.rs` | plan | The rows that an opening leaves empty, in the order to fill them. |
//! | `jobs.rs` | job | A numbered piece of the count, for a thread to take or a shard to own. |
//! | `vector.rs` | lane | One of the 4, 8 or 16 masks that an instruction works on at once. |
//! | `nodes.rs` | node | A partly filled board: three masks, and the squares still to try. |
//! | `search.rs` | batch | A few hundred nodes of one depth, which advance together. |
//! | `kernel.rs` | kernel | The search, compiled for one instruction set. |
//! | `distinct.rs` | | The count up to rotation and reflection. |

mod distinct;
mod error;
mod jobs;
mod kernel;
mod nodes;
mod opening;
mod plan;
mod search;
mod shard;
mod stack;
mod vector;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

pub use error::Error;
pub use kernel::Kernel;
pub use shard::Shard;

use jobs::Jobs;
use kernel::Searcher;

/// The largest size that [`count`] takes: a row must fit in a 32-bit mask.
///
/// No total can overflow, since a board has at most 32! solutions and that is less than 2¹¹⁸.
pub const MAX_SIZE: usize = 32;

/// Counts the ways to put `size` queens on a `size` x `size` board so that none attacks another.
///
/// # Errors
///
/// Fails before any work is done if `size` is not from 1 to [`MAX_SIZE`], if this CPU lacks the
/// kernel, or if distinct solutions are asked of a shard.
pub fn count(size: usize, options: &Options) -> Result<u128, Error> {
    count_with_progress(size, options, |_| {})
}

/// Like [`count`], and calls `report` on this thread as the work advances.
///
/// Calls may come microseconds apart, so `report` should be quick.
///
/// # Errors
///
/// The same as [`count`].
pub fn count_with_progress(
    size: usize,
    options: &Options,
    report: impl FnMut(Progress),
) -> Result<u128, Error> {
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(Error::Size(size));
    }
    if options.distinct && options.shard != Shard::WHOLE {
        return Err(Error::DistinctShard);
    }
    let searcher = Searcher::new(options.kernel)?;
    let jobs = Jobs::new(size, options.shard);

    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = options.threads.map_or(cores, |most| most.get().min(cores));
    let solutions = run(&jobs, &searcher, threads, report);

    if options.distinct {
        Ok(distinct::count(size, solutions))
    } else {
        Ok(solutions)
    }
}

/// What to count, and how. The default is every solution, as fast as this machine can.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Count solutions that are rotations or reflections of each other as one.
    pub distinct: bool,
    /// The part of the count to do.
    pub shard: Shard,
    /// The instruction set to search with.
    pub kernel: Kernel,
    /// The most threads to use. There is never more than one per core, which is the default.
    pub threads: Option<NonZeroUsize>,
}

/// How far a count has come.
///
/// Jobs run in a scattered order, so `done / total` also estimates the share of the time spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The jobs that are finished.
    pub done: u64,
    /// All the jobs of this count, or of this shard.
    pub total: u64,
}

/// Adds up the jobs' solutions. Each thread takes the next job whenever it is free.
fn run(jobs: &Jobs, searcher: &Searcher, threads: usize, mut report: impl FnMut(Progress)) -> u128 {
    let total = jobs.len();
    let next = AtomicU64::new(0);
    let done = AtomicU64::new(0);

    let work = |report: &mut dyn FnMut(Progress)| {
        let mut searcher = searcher.clone();
        let mut solutions = 0;
        while let Some(job) = jobs.get(next.fetch_add(1, Relaxed)) {
            solutions += job.weight * searcher.count(&job.plan);
            let done = done.fetch_add(1, Relaxed) + 1;
            report(Progress { done, total });
        }
        solutions
    };

    let solutions = thread::scope(|scope| {
        // If the system refuses a thread, the others take its jobs.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, || work(&mut |_| {}));
        let others: Vec<_> = (1..threads).flat_map(spawn).collect();
        let mut solutions = work(&mut report);
        for other in others {
            solutions += other.join().expect("a search does not panic");
        }
        solutions
    });
    report(Progress { done: total, total });
    solutions
}

#[cfg(test)]
mod tests;
