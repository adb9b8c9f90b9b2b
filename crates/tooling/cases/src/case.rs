//! An exercise's suite of cases, and the calls in them.

use board::Queen;

use crate::{Breach, Invariant, Outcome};

/// How one exercise is tested.
#[derive(Clone, Copy, Debug)]
pub struct Suite {
    /// The exercise's name, which is also its file's name without `.rs`.
    pub name: &'static str,
    /// Its cases, easiest first. Each mixes calls with different results, so that a constant
    /// answer passes none.
    pub cases: fn() -> Vec<Case>,
    /// A call as it would be written in Rust.
    pub show_call: fn(&Call) -> String,
    /// The results of some calls in canonical form: a text that is the same for all right answers,
    /// with a blank line between one board and the next.
    pub results: fn(&[Call], &[Outcome], Style) -> String,
}

/// A few calls, made one after another in one process, that pass or fail together.
#[derive(Clone, Debug)]
pub struct Case {
    /// The name of its test and its snapshot.
    pub name: &'static str,
    /// The calls.
    pub calls: Vec<Call>,
    /// What must hold besides the right results.
    pub invariants: Vec<Invariant>,
    /// How its results are written.
    pub style: Style,
}

/// How a solution is written in canonical form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// As a drawing.
    Boards,
    /// On one line, where drawings would run to thousands of lines.
    Lines,
}

/// The arguments for one call. Each exercise uses the ones that it takes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Call {
    /// The size of the board.
    pub size: usize,
    /// The row to test, or to resume from.
    pub row: usize,
    /// The column to test, or to resume from.
    pub col: usize,
    /// The queens that are there already.
    pub queens: Vec<Queen>,
    /// The solutions that earlier calls found.
    pub solutions: Vec<Vec<Queen>>,
    /// The squares on which no queen may be placed.
    pub blocked: Vec<Queen>,
    /// How many solutions are asked for, if not all.
    pub limit: Option<usize>,
    /// Decides the random numbers.
    pub seed: u32,
}

impl Case {
    /// A case whose results are drawn.
    pub fn drawn(name: &'static str, calls: impl IntoIterator<Item = Call>) -> Case {
        Case {
            name,
            calls: calls.into_iter().collect(),
            invariants: Vec::new(),
            style: Style::Boards,
        }
    }

    /// A case whose results take a line each.
    pub fn listed(name: &'static str, calls: impl IntoIterator<Item = Call>) -> Case {
        Case {
            style: Style::Lines,
            ..Case::drawn(name, calls)
        }
    }

    /// This case with one more invariant.
    #[must_use]
    pub fn requiring(mut self, invariant: Invariant) -> Case {
        self.invariants.push(invariant);
        self
    }

    /// The first invariant that `outcomes`, one for each call, break.
    pub fn breach(&self, outcomes: &[Outcome]) -> Option<Breach> {
        self.invariants
            .iter()
            .find_map(|invariant| invariant.breach(&self.calls, outcomes))
    }
}

impl Call {
    /// A call on an empty board.
    pub fn empty(size: usize) -> Call {
        Call {
            size,
            ..Call::default()
        }
    }

    /// A call whose first rows are filled, with their queens in these columns.
    pub fn after(size: usize, cols: &[usize]) -> Call {
        Call {
            row: cols.len(),
            queens: (0..)
                .zip(cols)
                .map(|(row, &col)| Queen { row, col })
                .collect(),
            ..Call::empty(size)
        }
    }
}
