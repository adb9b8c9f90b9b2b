// expect: passed
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn tally(size: usize, r: usize, first: usize, mut hits: usize, queens: &mut Vec<Queen>, solutions: &mut Vec<Vec<Queen>>) -> usize {
    if r >= size {
        solutions.push(queens.clone());
        hits += 1;
    }
    for i in first..size {
        if is_valid(r, i, queens) {
            queens.push(Queen::new(r, i));
            hits = tally(size, r + 1, 0, hits, queens, solutions);
            queens.pop();
        }
    }
    hits
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    tally(size, row, col, 0, queens, solutions) > 0
}
