//! Moves that are wrong in any search on a board, whatever its order.

use std::cmp::Ordering;

use board::given::attack_on;
use board::{Action, Queen};

use super::{Failure, Kind, Mistake};

/// The first move that the board refused, or the first display of a board that is not full.
pub(crate) fn wrong_move(failure: &Failure) -> Option<Mistake> {
    let setting = failure.setting;
    failure
        .run
        .moves
        .iter()
        .enumerate()
        .find_map(|(index, made)| match made.action {
            Action::Place(square) if !made.allowed => refused_queen(failure, index, square),
            Action::Remove(square) if !made.allowed => Some(
                Mistake::new(Kind::WrongUndo, "a queen is taken from an empty square")
                    .saying(format!(
                        "{setting}, there was no queen to remove on {square}:"
                    ))
                    .saying(failure.drawing(&made.queens, &[square]))
                    .at_move(index, "this square is empty")
                    .asking("which queen did you place last, and did you place one at all?"),
            ),
            Action::Display { size } if made.queens.len() < size => Some(
                Mistake::new(
                    Kind::BadBaseCase,
                    "a board that is not full is taken for a solution",
                )
                .saying(format!("{setting}, this was given as a solution:"))
                .saying(failure.drawing(&made.queens, &[]))
                .at_move(index, "the board is not full yet")
                .suspecting(&["return Some("], "the board is not full yet")
                .asking("how many queens does a solution have, and what does your test count?"),
            ),
            _ => None,
        })
}

fn refused_queen(failure: &Failure, index: usize, square: Queen) -> Option<Mistake> {
    let (setting, moves) = (failure.setting, &failure.run.moves);
    let queens = &moves[index].queens;
    let attack = attack_on(square, queens)?;
    let was_safe = moves[..index]
        .iter()
        .any(|it| it.action == Action::Check(square) && it.allowed);
    // An earlier try of this very call, or a queen of a call that has returned.
    let left_over = queens.iter().find_map(|&queen| {
        let at = moves[..index]
            .iter()
            .rposition(|it| it.action == Action::Place(queen))?;
        let is_in_line = queen.row == square.row || queen.col == square.col;
        let is_left_over = match moves[at].stack.cmp(&moves[index].stack) {
            Ordering::Less => false,
            Ordering::Equal => was_safe && is_in_line,
            Ordering::Greater => true,
        };
        is_left_over.then_some(at)
    });
    let mistake = match left_over {
        Some(at) => Mistake::new(Kind::MissingUndo, "a queen is never taken back")
            .at_move(
                at,
                "this queen is still there when the next square is tried",
            )
            .asking("what must be true of the board before the next square is tried?"),
        None => Mistake::new(
            Kind::UncheckedPlace,
            "a queen is placed on an attacked square",
        )
        .at_move(index, "this square is not safe")
        .asking("when was this square last checked, and which queens have come since?"),
    };
    let story = format!("{setting}, a queen was placed on {square}, but {attack}:");
    Some(
        mistake
            .saying(story)
            .saying(failure.drawing(queens, &[square])),
    )
}
