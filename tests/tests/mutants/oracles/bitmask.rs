//! Every safe start up to size 8, both in the lowest bits and in the highest.

use super::{numbers, safe_lists, solutions, sorted, starting};

type FillColumns = fn(u64, u64, u64, &mut Vec<usize>, &mut dyn FnMut(&[usize]));

pub fn check(fill_columns: FillColumns) {
    for size in 1..=8 {
        let solutions = Vec::from_iter(solutions(size).iter().map(|it| numbers(it)));
        for given in safe_lists(size).iter().map(|it| numbers(it)) {
            for lift in [0, 64 - size] {
                starting(format!("size {size}, {given:?}, {lift} bits up"));
                let [mut free, mut rising, mut falling] = [(1_u64 << size) - 1, 0, 0];
                for bit in given.iter().map(|row| 1 << row) {
                    [free, rising, falling] =
                        [free ^ bit, (rising | bit) << 1, (falling | bit) >> 1];
                }
                let (mut rows, mut found) = (Vec::new(), Vec::new());
                let mut keep = |rest: &[usize]| {
                    let rest = rest.iter().map(|row| row - lift);
                    found.push(Vec::from_iter(given.iter().copied().chain(rest)));
                    assert!(found.len() <= solutions.len(), "finds too many");
                };
                fill_columns(
                    free << lift,
                    rising << lift,
                    falling << lift,
                    &mut rows,
                    &mut keep,
                );
                let expected = solutions.iter().filter(|it| it.starts_with(&given));
                assert!(sorted(found).iter().eq(expected), "finds other boards");
                assert!(rows.is_empty(), "leaves the rows changed");
            }
        }
    }
}
