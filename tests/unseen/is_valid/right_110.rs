// expect: passed
// Nothing is wrong: it works out the distances the long way.
use board::Queen;

fn dist(a: usize, b: usize) -> usize {
    if a > b {
        return a - b;
    }
    b - a
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut problems: Vec<&str> = Vec::new();
    let mut k = queens.len();
    while k != 0 {
        k -= 1;
        match (dist(queens[k].row, row), dist(queens[k].col, col)) {
            (0, _) => problems.push("row"),
            (_, 0) => problems.push("column"),
            (a, b) if a == b => problems.push("diagonal"),
            _ => {}
        }
    }
    problems.is_empty() == true
}
