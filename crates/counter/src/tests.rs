//! The public interface, against published numbers.

use std::num::NonZeroUsize;

use crate::{Error, Kernel, MAX_SIZE, Options, Shard, count, count_with_progress};

/// OEIS A000170, from size 1.
const SOLUTIONS: [u128; 16] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365_596, 2_279_184, 14_772_512,
];

/// OEIS A002562, from size 1.
const DISTINCT: [u128; 16] = [
    1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285_053, 1_846_955,
];

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn shard(index: u64, shards: u64) -> Options {
    options(|options| options.shard = Shard::new(index, shards).unwrap())
}

fn kernels() -> impl Iterator<Item = Kernel> {
    Kernel::ALL
        .iter()
        .copied()
        .filter(|kernel| kernel.is_supported())
}

#[test]
fn every_kernel_finds_the_published_counts() {
    for kernel in kernels() {
        let options = options(|options| options.kernel = kernel);
        for (size, solutions) in (1..).zip(SOLUTIONS) {
            assert_eq!(
                count(size, &options),
                Ok(solutions),
                "{kernel}, size {size}"
            );
        }
    }
}

#[test]
fn distinct_solutions_are_the_published_counts() {
    let options = options(|options| options.distinct = true);
    for (size, distinct) in (1..).zip(DISTINCT) {
        assert_eq!(count(size, &options), Ok(distinct), "size {size}");
    }
}

#[test]
#[ignore = "takes half a minute with --release"]
fn every_kernel_counts_sizes_17_and_18() {
    for (size, solutions, distinct) in [(17, 95_815_104, 11_977_939), (18, 666_090_624, 83_263_591)]
    {
        for kernel in kernels() {
            let options = options(|options| options.kernel = kernel);
            assert_eq!(
                count(size, &options),
                Ok(solutions),
                "{kernel}, size {size}"
            );
        }
        assert_eq!(
            count(size, &options(|options| options.distinct = true)),
            Ok(distinct)
        );
    }
}

#[test]
fn shards_add_up_even_when_they_outnumber_the_jobs() {
    for (size, solutions) in (1..=11).zip(SOLUTIONS) {
        for shards in [1, 2, 3, 7, 64] {
            let parts = (1..=shards).map(|index| count(size, &shard(index, shards)).unwrap());
            assert_eq!(
                parts.sum::<u128>(),
                solutions,
                "size {size}, {shards} shards"
            );
        }
    }
}

#[test]
fn shards_are_even() {
    let (size, shards) = (16, 4);
    let mean = SOLUTIONS[size - 1] / u128::from(shards);
    for index in 1..=shards {
        let part = count(size, &shard(index, shards)).unwrap();
        assert!(
            part.abs_diff(mean) < mean / 20,
            "shard {index} has {part}, the mean is {mean}"
        );
    }
}

/// Shards that ran on different machines, or before and after an upgrade, must still add up. These
/// values record how the work is cut, so a change to them breaks counts that are under way.
#[test]
fn a_shard_is_the_same_for_every_kernel_and_thread_count() {
    for (size, index, shards, solutions) in [
        (12, 2, 3, 5168),
        (17, 5, 100, 981_000),
        (22, 7, 100_000, 48_124_984),
    ] {
        for (kernel, threads) in kernels().zip([1, 2].into_iter().cycle()) {
            let mut options = shard(index, shards);
            options.kernel = kernel;
            options.threads = NonZeroUsize::new(threads);
            assert_eq!(
                count(size, &options),
                Ok(solutions),
                "{kernel}, size {size}"
            );
        }
    }
}

#[test]
fn progress_rises_to_its_total() {
    let mut reports = Vec::new();
    let one_thread = options(|options| options.threads = NonZeroUsize::new(1));
    count_with_progress(10, &one_thread, |progress| reports.push(progress)).unwrap();

    let last = reports[reports.len() - 1];
    assert_eq!((reports[0].done, last.done), (1, last.total));
    assert!(last.total > 1 && reports.iter().all(|progress| progress.total == last.total));
    assert!(reports.is_sorted_by_key(|progress| progress.done));
}

#[test]
fn sizes_out_of_range_are_refused() {
    for size in [0, MAX_SIZE + 1, usize::MAX] {
        assert_eq!(count(size, &Options::default()), Err(Error::Size(size)));
    }
}

#[test]
fn distinct_solutions_are_not_split() {
    let distinct = |mut options: Options| {
        options.distinct = true;
        count(8, &options)
    };
    assert_eq!(distinct(shard(1, 2)), Err(Error::DistinctShard));
    assert_eq!(distinct(shard(1, 1)), Ok(12));
}

#[test]
fn a_kernel_runs_or_is_refused_as_the_cpu_allows() {
    assert!(Kernel::Auto.is_supported() && Kernel::Scalar.is_supported());
    for &kernel in Kernel::ALL {
        let expected = if kernel.is_supported() {
            Ok(92)
        } else {
            Err(Error::UnsupportedKernel(kernel))
        };
        assert_eq!(
            count(8, &options(|options| options.kernel = kernel)),
            expected
        );
    }
}

#[test]
fn kernels_and_shards_parse_as_they_display() {
    for &kernel in Kernel::ALL {
        assert_eq!(kernel.to_string().parse(), Ok(kernel));
    }
    assert_eq!("neon".parse::<Kernel>(), Err(Error::UnknownKernel));

    assert_eq!("3/8".parse::<Shard>().unwrap().to_string(), "3/8");
    for text in [
        "",
        "3",
        "0/8",
        "9/8",
        "1/0",
        "-1/8",
        "1/2/3",
        "a/b",
        "1/18446744073709551616",
    ] {
        assert_eq!(text.parse::<Shard>(), Err(Error::Shard), "{text:?}");
    }
}
