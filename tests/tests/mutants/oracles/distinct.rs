//! Every solution up to size 9.

use super::{numbers, solutions, starting};

pub fn check(representative: fn(&[usize]) -> Vec<usize>) {
    for rows in (1..=9).flat_map(solutions).map(|it| numbers(&it)) {
        starting(format!("{rows:?}"));
        let (class, answer) = (class(&rows), representative(&rows));
        assert!(class.contains(&answer), "the answer is not in the class");
        let agrees = class.iter().all(|it| representative(it) == answer);
        assert!(agrees, "the class has several answers");
    }
}

/// Every way to flip the rows, flip the columns and swap the two.
fn class(rows: &[usize]) -> Vec<Vec<usize>> {
    let flipped = |it: usize, is_flipped| if is_flipped { rows.len() - 1 - it } else { it };
    let image = |way: usize| {
        let mut image = rows.to_vec();
        for (col, &row) in rows.iter().enumerate() {
            let square = [flipped(row, way & 1 > 0), flipped(col, way & 2 > 0)];
            image[square[way / 4]] = square[1 - way / 4];
        }
        image
    };
    (0..8).map(image).collect()
}
