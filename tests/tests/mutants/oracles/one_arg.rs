//! `solve` on every empty board up to size 10.

use board::{Action, Board, Event};

use super::{solutions, sorted, starting};

pub fn check(solve: fn(&mut Board)) {
    for size in 1..=10 {
        starting(format!("size {size}"));
        let (mut board, mut displayed) = (Board::new(size), Vec::new());
        let watch = |event: &Event| {
            if let Action::Display { size: shown } = event.action {
                assert!(shown == size, "displays a board of another size");
                displayed.push(sorted(event.queens.to_vec()));
            }
        };
        board::record(watch, || solve(&mut board));
        assert!(
            sorted(displayed) == solutions(size),
            "displays other boards"
        );
        assert!(board == Board::new(size), "leaves the board changed");
    }
}
