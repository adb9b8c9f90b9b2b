//! Every square against every short list, and against long lists with one attacker at most.

use board::Queen;

use super::{attacks, squares, starting};

pub fn check(is_valid: fn(usize, usize, &[Queen]) -> bool) {
    let ask = |size: usize, queens: &[Queen]| {
        starting(format!("{queens:?}"));
        for square in squares(size) {
            let is_safe = !queens.iter().any(|&queen| attacks(queen, square));
            let answer = is_valid(square.row, square.col, queens);
            assert!(answer == is_safe, "{answer} for {square}");
        }
    };
    ask(20, &[]);
    squares(20).for_each(|a| ask(20, &[a]));
    for a in squares(4) {
        for b in squares(4) {
            ask(5, &[a, b]);
            squares(4).for_each(|c| ask(5, &[a, b, c]));
        }
    }
    for length in 1..=20 {
        for place in 0..length {
            let mut queens = vec![Queen::new(0, 0); length];
            queens[place] = Queen::new(1, 3);
            ask(5, &queens);
        }
    }
}
