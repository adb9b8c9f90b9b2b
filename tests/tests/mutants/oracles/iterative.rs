//! Every solution up to size 9, in order, and the first of a size that has too many.

use board::Board;

use super::{numbers, solutions, sorted, starting};

pub fn check<I: Iterator<Item = Board>>(iterator: fn(usize) -> I) {
    let rows = |board: Board| {
        let by_column = sorted(board.queens().iter().map(|it| (it.col, it.row)).collect());
        Vec::from_iter(by_column.into_iter().map(|(_, row)| row))
    };
    for size in 1..=9 {
        starting(format!("size {size}"));
        let expected = sorted(solutions(size).iter().map(|it| numbers(it)).collect());
        let found: Vec<_> = iterator(size).take(1000).map(rows).collect();
        assert!(
            found == expected,
            "yields other boards, or in another order"
        );
    }
    starting("the first of size 17".to_string());
    assert!(iterator(17).next().is_some(), "yields nothing");
}
