//! `cargo run --example bitmask 6` runs this variant on a 6 x 6 board.

fn main() {
    let size = std::env::args().nth(1).unwrap_or("8".to_string());
    let Ok(size) = size.parse() else {
        eprintln!("`{size}` is not a size. Give a whole number, such as 8.");
        std::process::exit(2);
    };

    bitmask::solve(size, &mut |rows| println!("{rows:?}"));
}
