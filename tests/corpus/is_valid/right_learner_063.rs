// expect: passed
use board::Queen;

fn slants_clear(row: usize, col: usize, queens: &[Queen]) -> bool {
    let edge = queens.iter().map(|q| q.row.max(q.col)).fold(row.max(col), usize::max) as i64;
    for (dy, dx) in [(-1, -1), (1, 1), (-1, 1), (1, -1)] {
        let (mut y, mut x) = (row as i64, col as i64);
        while y >= 0 && x >= 0 && y <= edge && x <= edge {
            if queens.contains(&Queen::new(y as usize, x as usize)) {
                return false;
            }
            y += dy;
            x += dx;
        }
    }
    true
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    for q in queens {
        if q.row == row || q.col == col {
            return false;
        }
        if !slants_clear(row, col, queens) {
            return false;
        }
    }
    true
}
