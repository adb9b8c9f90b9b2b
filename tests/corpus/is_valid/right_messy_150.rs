// expect: passed
// Right: counts conflicts with a home-made distance.
use board::Queen;

fn dist(a: usize, b: usize) -> usize {
    if a > b {
        return a - b;
    }
    return b - a;
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut conflicts = 0;
    let mut idx = queens.len();
    while idx > 0 {
        idx -= 1;
        let dy = dist(queens[idx].row, row);
        let dx = dist(queens[idx].col, col);
        if dy == 0 {
            conflicts += 1;
        } else if dx == 0 {
            conflicts += 1;
        } else if dx == dy {
            conflicts += 1;
        }
    }
    if conflicts > 0 { false } else { true }
}
