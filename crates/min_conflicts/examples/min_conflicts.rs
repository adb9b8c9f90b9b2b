//! `cargo run --example min_conflicts 6` runs this variant on a 6 x 6 board.

fn main() {
    let size = std::env::args().nth(1).unwrap_or("8".to_string());
    let Ok(size) = size.parse() else {
        eprintln!("`{size}` is not a size. Give a whole number, such as 8.");
        std::process::exit(2);
    };

    // A linear congruential generator. Any source of random numbers will do.
    let mut state = 1_u64;
    let mut random = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    match min_conflicts::min_conflicts(size, &mut random) {
        Some(rows) => println!("{rows:?}"),
        None => println!("Size {size} has no solution."),
    }
}
