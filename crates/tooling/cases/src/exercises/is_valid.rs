//! `is_valid(row, col, queens)` is false if a queen shares the row, the column or a diagonal.

use board::{Line, Queen, draw, given};

use crate::canonical::joined;
use crate::{Call, Case, Invariant, Outcome, Style, Suite, list_of};

/// How `is_valid` is tested.
pub const SUITE: Suite = Suite {
    name: "is_valid",
    cases,
    show_call,
    results,
};

/// Calls `is_valid`. The call's size says only how large a drawing of it must be.
pub fn call(is_valid: fn(usize, usize, &[Queen]) -> bool, call: &Call) -> Outcome {
    Outcome {
        returned: Some(is_valid(call.row, call.col, &call.queens)),
        ..Outcome::default()
    }
}

/// A call for every square of the board, all with the same list.
pub fn every_square(size: usize, queens: &[(usize, usize)]) -> Vec<Call> {
    let squares = (0..size).flat_map(|row| (0..size).map(move |col| (row, col)));
    squares.map(|square| ask(size, square, queens)).collect()
}

fn ask(size: usize, (row, col): (usize, usize), queens: &[(usize, usize)]) -> Call {
    Call {
        row,
        col,
        queens: queens
            .iter()
            .map(|&(row, col)| Queen { row, col })
            .collect(),
        ..Call::empty(size)
    }
}

fn cases() -> Vec<Case> {
    let any_two_squares = (0..25).flat_map(|n| every_square(5, &[(n / 5, n % 5)]));
    let cases = [
        Case::drawn("same_row", along(Line::Row)),
        Case::drawn("same_column", along(Line::Column)),
        Case::drawn("rising_diagonal", along(Line::Rising)),
        Case::drawn("falling_diagonal", along(Line::Falling)),
        Case::drawn("any_two_squares", any_two_squares),
        Case::drawn("any_list", any_list()),
        Case::listed("far_squares", far_squares()),
    ];
    cases.map(|case| case.requiring(Invariant::Unaided)).into()
}

/// The squares that one queen attacks along `line`, and the squares that are safe from her.
fn along(line: Line) -> impl Iterator<Item = Call> {
    let calls = [(0, 0), (0, 7), (7, 0), (3, 4), (5, 2)].map(|queen| every_square(8, &[queen]));
    calls.into_iter().flatten().filter(move |call| {
        let attack = given::attack_on(Queen::new(call.row, call.col), &call.queens);
        attack.is_none_or(|attack| attack.line == line)
    })
}

fn any_list() -> impl Iterator<Item = Call> {
    // Nine queens huddle in a corner, so that the tenth alone decides many squares.
    let mut long: Vec<(usize, usize)> = (0..9).map(|n| (n / 3, n % 3)).collect();
    long.push((9, 5));
    let calls = [
        every_square(3, &[]),
        every_square(6, &[(0, 1), (1, 3)]),
        every_square(6, &[(1, 3), (0, 1)]),
        every_square(8, &[(6, 1), (0, 4), (3, 6)]),
        every_square(8, &[(3, 6), (7, 3), (1, 2), (5, 0)]),
        every_square(7, &[(2, 2), (2, 5), (2, 2), (4, 4)]),
        every_square(11, &long),
    ];
    calls.into_iter().flatten()
}

/// Squares beyond any chess board, far enough apart to outgrow a small array or a bit mask.
fn far_squares() -> Vec<Call> {
    let mut calls = Vec::new();
    for gap in [8, 20, 64, 256] {
        let (low, middle, high) = (3, 3 + gap, 3 + 2 * gap);
        for row in [low, middle, high, high + 1] {
            for col in [low, middle, high] {
                calls.push(ask(high + 2, (row, col), &[(middle, middle)]));
            }
        }
        calls.push(ask(high + 2, (low, middle), &[(middle, high + 1)]));
        calls.push(ask(high + 2, (low, middle), &[(high, low)]));
    }
    calls
}

fn show_call(call: &Call) -> String {
    let queens = list_of(&call.queens);
    format!("is_valid({}, {}, {queens})", call.row, call.col)
}

fn results(calls: &[Call], outcomes: &[Outcome], style: Style) -> String {
    let is_true = |outcome: &Outcome| outcome.returned == Some(true);
    let answers: Vec<(&Call, bool)> = calls.iter().zip(outcomes.iter().map(is_true)).collect();
    match style {
        Style::Boards => {
            let maps = answers.chunk_by(|(a, _), (b, _)| a.queens == b.queens);
            joined(maps.map(map_of_answers), style)
        }
        Style::Lines => {
            let line = |(call, valid): &(&Call, bool)| format!("{} is {valid}\n", show_call(call));
            joined(answers.iter().map(line), style)
        }
    }
}

/// The answers for one list, each drawn on the square that it is about.
fn map_of_answers(answers: &[(&Call, bool)]) -> String {
    let Call { size, queens, .. } = answers[0].0;
    let mut marks: Vec<(Queen, char)> = queens.iter().map(|&queen| (queen, 'Q')).collect();
    for &(call, valid) in answers {
        let square = Queen::new(call.row, call.col);
        if valid {
            marks.push((square, 'o'));
        } else if !queens.contains(&square) {
            marks.push((square, 'x'));
        }
    }
    let (list, drawing) = (list_of(queens), draw(*size, marks));
    format!("is_valid with {list}: o is true, x is false\n{drawing}")
}
