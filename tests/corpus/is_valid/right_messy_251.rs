// expect: passed
// Right: collects the taken lines in four lists and looks the square up.

// A queen has a `row` and a `col`.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut rows = vec![];
    let mut cols = vec![];
    let mut sums = vec![];
    let mut diffs = vec![];
    for i in 0..queens.len() {
        let (a, b) = (queens[i].row as i128, queens[i].col as i128);
        rows.push(a);
        cols.push(b);
        sums.push(a + b);
        diffs.push(a - b);
    }
    let (r, c) = (row as i128, col as i128);
    let mut flag = 1;
    if rows.contains(&r) || cols.contains(&c) {
        flag = 0;
    }
    if sums.contains(&(r + c)) || diffs.contains(&(r - c)) {
        flag = 0;
    }
    flag == 1
}
