//! Several seeds on each size up to 30, and on one that backtracking can't reach.

use board::Queen;

use super::{attacks, starting};

type MinConflicts = fn(usize, &mut dyn FnMut(usize) -> usize) -> Option<Vec<usize>>;

pub fn check(min_conflicts: MinConflicts) {
    for size in (1..=30).chain([70]) {
        let solve = |seed: u64| {
            starting(format!("size {size}, seed {seed}"));
            let mut state = seed;
            min_conflicts(size, &mut |bound| {
                state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
                (state >> 33) as usize % bound
            })
        };
        let answers = [1, 2, 3, 4, 5].map(solve);
        for answer in &answers {
            let is_right = match answer {
                Some(rows) => is_solution(size, rows),
                None => size == 2 || size == 3,
            };
            assert!(is_right, "returns {answer:?}");
        }
        assert!(
            solve(1) == answers[0],
            "the same seed gives another solution"
        );
        let varies = answers.iter().any(|it| *it != answers[0]);
        assert!(varies || size < 20, "every seed gives one solution");
    }
}

fn is_solution(size: usize, rows: &[usize]) -> bool {
    let queen = |col: usize| Queen::new(rows[col], col);
    let is_safe =
        |col| rows[col] < size && !(0..col).any(|other| attacks(queen(col), queen(other)));
    rows.len() == size && (0..size).all(is_safe)
}
