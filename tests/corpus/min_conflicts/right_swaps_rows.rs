// expect: passed
pub fn min_conflicts(size: usize, random: &mut dyn FnMut(usize) -> usize) -> Option<Vec<usize>> {
    if matches!(size, 2 | 3) {
        return None;
    }
    let mut rows: Vec<usize> = (0..size).collect();
    loop {
        for col in 0..size {
            rows.swap(col, random(col + 1));
        }
        for _ in 0..10 {
            for a in 0..size {
                if clashes(&rows, a) == 0 {
                    continue;
                }
                for b in 0..size {
                    let before = clashes(&rows, a) + clashes(&rows, b);
                    rows.swap(a, b);
                    if clashes(&rows, a) + clashes(&rows, b) >= before {
                        rows.swap(a, b);
                    }
                }
            }
            if (0..size).all(|col| clashes(&rows, col) == 0) {
                return Some(rows);
            }
        }
    }
}

fn clashes(rows: &[usize], col: usize) -> usize {
    (0..rows.len()).filter(|&c| c != col && rows[c].abs_diff(rows[col]) == c.abs_diff(col)).count()
}
