//! The boards that a run displayed.

use std::collections::HashMap;

use board::Queen;
use serde::Serialize;

use crate::timeline::{Square, square};

/// Room for every solution of size 11.
const MAX_BOARDS: usize = 3000;

/// The displayed boards, in order. A student's need not be solutions.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Gallery {
    boards: Vec<Shown>,
    /// Whether the run may have displayed more.
    pub(crate) is_cut: bool,
    #[serde(skip)]
    size: usize,
    #[serde(skip)]
    numbers: HashMap<Vec<Queen>, usize>,
    #[serde(skip)]
    classes: HashMap<Vec<usize>, usize>,
}

#[derive(Debug, Serialize)]
struct Shown {
    queens: Vec<Square>,
    /// The step that displayed it, unless that is past the cut.
    step: Option<usize>,
    /// Why it should not have been displayed.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
    /// The same for solutions that are rotations or reflections of each other, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<usize>,
}

impl Gallery {
    pub(crate) fn new(size: usize) -> Gallery {
        Gallery {
            boards: Vec::new(),
            is_cut: false,
            size,
            numbers: HashMap::new(),
            classes: HashMap::new(),
        }
    }

    pub(crate) fn add(&mut self, queens: &[Queen], step: Option<usize>) {
        if self.boards.len() == MAX_BOARDS {
            self.is_cut = true;
            return;
        }
        let number = self.boards.len() + 1;
        let first = *self.numbers.entry(cases::sorted(queens)).or_insert(number);
        let class = cases::is_solution(self.size, queens).then(|| {
            let new = self.classes.len() + 1;
            *self.classes.entry(course::class_of(queens)).or_insert(new)
        });
        let fault = if class.is_none() {
            Some("not a solution".to_string())
        } else {
            (first != number).then(|| format!("a repeat of {first}"))
        };
        self.boards.push(Shown {
            queens: queens.iter().copied().map(square).collect(),
            step,
            fault,
            class,
        });
    }
}
