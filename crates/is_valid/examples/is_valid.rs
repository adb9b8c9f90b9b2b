//! `cargo run --example is_valid 6` runs this variant on a 6 x 6 board.

fn main() {
    let size = std::env::args().nth(1).unwrap_or("8".to_string());
    let Ok(size) = size.parse() else {
        eprintln!("`{size}` is not a size. Give a whole number, such as 8.");
        std::process::exit(2);
    };

    let mut solutions = Vec::new();
    is_valid::add_queen_from(size, 0, 0, &mut Vec::new(), &mut solutions);
    for queens in solutions {
        let marks = queens.into_iter().map(|queen| (queen, 'Q'));
        println!("{}", board::draw(size, marks));
    }
}
