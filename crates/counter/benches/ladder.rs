//! Times each rung of the ladder in docs/performance.md against the textbook counter.
//!
//! ```text
//! cargo bench -p queens-counter              # sizes 12 and 16
//! cargo bench -p queens-counter -- 16 17     # any others
//! ```
//!
//! A machine's speed drifts, so the rungs take turns, and each is compared with the textbook
//! counter's time in the same round.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use board::{Action, Board};
use counter::{Kernel, Options};

const ROUNDS: usize = 5;

/// In each round, a quick rung repeats for this long.
const TURN: Duration = Duration::from_millis(500);

/// On a larger board, the rungs below the baseline would take too long.
const SLOW_RUNGS_MAX_SIZE: usize = 13;

/// The rung that the others are compared with.
const BASELINE: &str = "three masks, mirror";

fn main() -> ExitCode {
    let (flags, sizes): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|arg| arg.starts_with('-'));
    // `cargo test --benches` runs this program too, without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }

    let parse = |size: &String| size.parse().ok().filter(|size| (1..=20).contains(size));
    let Some(mut sizes) = sizes.iter().map(parse).collect::<Option<Vec<usize>>>() else {
        eprintln!("error: give sizes from 1 to 20, as in `cargo bench -p queens-counter -- 16 17`");
        return ExitCode::from(2);
    };
    if sizes.is_empty() {
        sizes = vec![12, 16];
    }
    sizes.into_iter().for_each(compare);
    ExitCode::SUCCESS
}

struct Rung {
    name: String,
    count: Box<dyn Fn(usize) -> u128>,
    /// The time of one count, in each round.
    seconds: Vec<f64>,
}

fn rungs(size: usize) -> Vec<Rung> {
    let rung = |name: &str, count: Box<dyn Fn(usize) -> u128>| Rung {
        name: name.into(),
        count,
        seconds: Vec::new(),
    };
    let mut rungs = Vec::new();
    if size <= SLOW_RUNGS_MAX_SIZE {
        rungs.push(rung("one_arg", Box::new(one_arg)));
        rungs.push(rung("three masks", Box::new(three_masks)));
    }
    rungs.push(rung(BASELINE, Box::new(three_masks_mirrored)));
    for kernel in [Kernel::Scalar, Kernel::Avx2, Kernel::Avx512] {
        if kernel.is_supported() {
            rungs.push(rung(
                kernel.name(),
                Box::new(move |size| tuned(size, kernel, 1)),
            ));
        }
    }
    rungs.push(rung(
        "auto, two threads",
        Box::new(|size| tuned(size, Kernel::Auto, 2)),
    ));
    rungs
}

/// Prints each rung's median time and speed, and the range of its speed over the rounds.
fn compare(size: usize) {
    let solutions = tuned(size, Kernel::Auto, 1);
    println!("size {size}: {solutions} solutions, {ROUNDS} rounds");

    let mut rungs = rungs(size);
    for _ in 0..ROUNDS {
        for rung in &mut rungs {
            let (start, mut counts) = (Instant::now(), 0);
            while counts == 0 || start.elapsed() < TURN {
                assert_eq!((rung.count)(black_box(size)), solutions, "{}", rung.name);
                counts += 1;
            }
            rung.seconds
                .push(start.elapsed().as_secs_f64() / f64::from(counts));
        }
    }

    let baseline = rungs
        .iter()
        .find(|rung| rung.name == BASELINE)
        .expect("the baseline is a rung");
    println!("{:<20} {:>10} {:>9}  range", "rung", "seconds", "speed");
    for rung in &rungs {
        let speeds = baseline
            .seconds
            .iter()
            .zip(&rung.seconds)
            .map(|(baseline, own)| baseline / own);
        let (_, seconds, _) = low_median_high(rung.seconds.clone());
        let (low, speed, high) = low_median_high(speeds.collect());
        println!(
            "{:<20} {seconds:>10.5} {speed:>8.3}x  {low:.3} to {high:.3}",
            rung.name
        );
    }
    println!();
}

fn low_median_high(mut values: Vec<f64>) -> (f64, f64, f64) {
    values.sort_by(f64::total_cmp);
    (
        values[0],
        values[values.len() / 2],
        values[values.len() - 1],
    )
}

fn one_arg(size: usize) -> u128 {
    let mut solutions = 0;
    board::record(
        |event| solutions += u128::from(matches!(event.action, Action::Display { .. })),
        || one_arg::solve(&mut Board::new(size)),
    );
    solutions
}

fn three_masks(size: usize) -> u128 {
    completions((1 << size) - 1, 0, 0, 0).into()
}

/// A queen in the left half of the first row has as many solutions as its mirror image.
fn three_masks_mirrored(size: usize) -> u128 {
    let from = |col: usize| {
        let queen = 1 << col;
        completions((1 << size) - 1, queen, queen << 1, queen >> 1)
    };
    let left: u64 = (0..size / 2).map(from).sum();
    let middle = if size % 2 == 1 { from(size / 2) } else { 0 };
    (2 * left + middle).into()
}

/// The textbook recursion. Each mask holds the squares of the next row that are attacked one way.
fn completions(all: u32, cols: u32, rising: u32, falling: u32) -> u64 {
    if cols == all {
        return 1;
    }
    let mut solutions = 0;
    let mut untried = all & !(cols | rising | falling);
    while untried != 0 {
        let queen = untried & untried.wrapping_neg();
        untried ^= queen;
        solutions += completions(
            all,
            cols | queen,
            (rising | queen) << 1,
            (falling | queen) >> 1,
        );
    }
    solutions
}

fn tuned(size: usize, kernel: Kernel, threads: usize) -> u128 {
    let mut options = Options::default();
    options.kernel = kernel;
    options.threads = NonZeroUsize::new(threads);
    counter::count(size, &options).expect("the size and the kernel are supported")
}
