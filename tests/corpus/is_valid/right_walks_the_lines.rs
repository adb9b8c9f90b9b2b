// expect: passed
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let reach = queens.iter().map(|q| q.row.max(q.col)).max().unwrap_or(0) + row + col;
    for (up, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
        for step in -(reach as isize)..=reach as isize {
            let (r, c) = (row as isize + up * step, col as isize + right * step);
            if r >= 0 && c >= 0 && queens.contains(&Queen::new(r as usize, c as usize)) {
                return false;
            }
        }
    }
    true
}
