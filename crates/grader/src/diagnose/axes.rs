//! Which way a search runs over the board, since students may choose.

use board::{Action, Queen};
use course::Task;

use super::evidence::{Probe, checked_square};

/// A search fills one *lane* for each call, and tries its *choices* in turn. In the textbook's
/// search on a board, lanes are columns from the left and choices are rows.
#[derive(Clone, Copy)]
pub(super) struct Axes {
    size: usize,
    lanes_are_rows: bool,
    last_lane_first: bool,
    /// Whether a lane's choices were mostly seen to lie along the other axis.
    pub(super) tries_across_lanes: bool,
    /// Whether choices are tried from the highest down.
    pub(super) descends: bool,
}

impl Axes {
    pub(super) fn of(probe: &Probe, task: Task) -> Axes {
        let is_guided = probe.checks().next().is_some();
        let mut tries = Vec::new();
        for made in &probe.run.moves {
            match made.action {
                Action::Place(square) if !is_guided => tries.push((&made.queens, square)),
                _ => tries.extend(checked_square(made).map(|square| (&made.queens, square))),
            }
        }
        // Neighbours are two tries in a row for the same queen.
        let neighbours: Vec<(Queen, Queen)> = (1..tries.len().min(60))
            .filter_map(|index| {
                let (queens, square) = tries[index];
                let earlier = tries[..index]
                    .iter()
                    .rfind(|(before, _)| *before == queens)?;
                Some((earlier.1, square))
            })
            .filter(|(a, b)| a != b)
            .collect();
        let count = |test: &dyn Fn(Queen, Queen) -> bool| {
            neighbours.iter().filter(|&&(a, b)| test(a, b)).count()
        };
        let (in_rows, in_cols) = (count(&|a, b| a.row == b.row), count(&|a, b| a.col == b.col));

        let on_a_board = task == Task::DisplayAll;
        let mut axes = Axes {
            size: probe.call.size,
            lanes_are_rows: !on_a_board || in_rows > in_cols,
            last_lane_first: false,
            tries_across_lanes: !on_a_board && in_cols > in_rows,
            descends: count(&|a, b| a > b) > count(&|a, b| a < b),
        };
        let first_lane = tries.first().map(|&(_, square)| axes.lane(square));
        axes.last_lane_first = on_a_board && first_lane == Some(axes.size - 1);
        axes
    }

    /// How many lanes come before this square's. It is `size` or more off the board.
    pub(super) fn lane(self, square: Queen) -> usize {
        let number = if self.lanes_are_rows {
            square.row
        } else {
            square.col
        };
        self.flipped(number)
    }

    pub(super) fn choice(self, square: Queen) -> usize {
        if self.lanes_are_rows {
            square.col
        } else {
            square.row
        }
    }

    pub(super) fn square(self, lane: usize, choice: usize) -> Queen {
        match self.lanes_are_rows {
            true => Queen::new(self.flipped(lane), choice),
            false => Queen::new(choice, self.flipped(lane)),
        }
    }

    /// The words for a lane and for a choice.
    pub(super) fn words(self) -> (&'static str, &'static str) {
        if self.lanes_are_rows {
            ("row", "column")
        } else {
            ("column", "row")
        }
    }

    /// `column 2`, say.
    pub(super) fn name_lane(self, lane: usize) -> String {
        format!("{} {}", self.words().0, self.flipped(lane))
    }

    /// `row 3`, or `rows 1, 2 and 3`.
    pub(super) fn name_choices(self, choices: &[usize]) -> String {
        let word = self.words().1;
        let numbers: Vec<String> = choices.iter().map(usize::to_string).collect();
        match numbers.split_last() {
            Some((last, [])) => format!("{word} {last}"),
            Some((last, others)) => format!("{word}s {} and {last}", others.join(", ")),
            None => format!("no {word}"),
        }
    }

    fn flipped(self, number: usize) -> usize {
        if self.last_lane_first && number < self.size {
            self.size - 1 - number
        } else {
            number
        }
    }
}
