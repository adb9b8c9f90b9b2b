// expect: passed
use board::Queen;

fn gap(a: usize, b: usize) -> usize {
    if a > b {
        return a - b;
    } else {
        return b - a;
    }
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    if queens.len() == 0 {
        return true;
    }
    let head = queens[0];
    let bad = gap(head.row, row) == 0 || gap(head.col, col) == 0;
    if bad == true || gap(head.row, row) == gap(head.col, col) {
        false
    } else {
        is_valid(row, col, &queens[1..])
    }
}
