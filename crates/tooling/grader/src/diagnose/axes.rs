//! Which way a search runs over the board, since students may choose.

use board::Queen;
use cases::process::Move;
use course::Task;

use super::evidence::Probe;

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
        let tries = tries(probe);
        let has_grown = probe.placements().next().is_some()
            || tries.iter().any(|it| it.0.queens != probe.call.queens);
        // Neighbours are two tries in a row for the same queen.
        let neighbours: Vec<(Queen, Queen)> = (1..tries.len().min(60))
            .filter_map(|index| {
                let (made, square) = tries[index];
                let mut before = tries[..index].iter();
                let &(earlier, its_square) = before.rfind(|it| it.0.queens == made.queens)?;
                // A search that forgets to place has the same board in every lane.
                let is_next_lane = !has_grown && earlier.allowed && earlier.stack < made.stack;
                (its_square != square && !is_next_lane).then_some((its_square, square))
            })
            .collect();
        let count = |test: &dyn Fn(Queen, Queen) -> bool| {
            neighbours.iter().filter(|&&(a, b)| test(a, b)).count()
        };
        let (in_rows, in_cols) = (count(&|a, b| a.row == b.row), count(&|a, b| a.col == b.col));

        let steps_up = matches!(tries[..], [(_, a), (_, b), ..] if a.col == b.col && a != b);
        let fills_rows = in_rows > in_cols || (neighbours.is_empty() && has_grown && steps_up);

        let on_a_board = task == Task::DisplayAll;
        let mut axes = Axes {
            size: probe.call.size,
            lanes_are_rows: !on_a_board || fills_rows,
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

/// The checks, or the placements of an answer that makes no checks.
fn tries(probe: &Probe) -> Vec<(&Move, Queen)> {
    let checks: Vec<_> = probe.checks().collect();
    if checks.is_empty() {
        probe.placements().collect()
    } else {
        checks
    }
}
