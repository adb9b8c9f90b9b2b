//! Turns a variant's moves into steps.

use board::{Action, Queen};

use super::step::{Step, StepKind};

/// Keeps its own copy of the queens, and infers the pushes and pops on a list, which nobody
/// reports. A variant is known to be correct, so the checks tell them all.
pub(crate) struct Follower {
    size: usize,
    queens: Vec<Queen>,
    move_index: usize,
}

impl Follower {
    pub(crate) fn new(size: usize, queens: &[Queen]) -> Follower {
        Follower {
            size,
            queens: queens.to_vec(),
            move_index: 0,
        }
    }

    /// Emits the steps for one move, with neither depth nor line. `before` is the search's own
    /// board or list just before the move.
    pub(crate) fn follow(
        &mut self,
        action: Action,
        allowed: bool,
        before: &[Queen],
        emit: &mut impl FnMut(Step),
    ) {
        self.catch_up(before, emit);
        let check = |square| StepKind::Check {
            square,
            safe: allowed,
        };
        match action {
            Action::Check(square) => self.take(check(square), emit),
            Action::Place(square) => self.take(StepKind::Place(square), emit),
            Action::Remove(square) => self.take(StepKind::Remove(square), emit),
            Action::Display { .. } => self.take(StepKind::Display, emit),
            Action::CheckList(square) => {
                self.take(check(square), emit);
                // The last queen's push is followed by no check, so a safe check stands for it.
                if allowed {
                    self.take(StepKind::Place(square), emit);
                    if self.queens.len() == self.size {
                        self.take(StepKind::Display, emit);
                    }
                }
            }
        }
        self.move_index += 1;
    }

    /// Emits the removals and placements that lead to `queens`.
    pub(crate) fn catch_up(&mut self, queens: &[Queen], emit: &mut impl FnMut(Step)) {
        let pairs = self.queens.iter().zip(queens);
        let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        while let Some(&newest) = self.queens[shared..].last() {
            self.take(StepKind::Remove(newest), emit);
        }
        for &queen in &queens[shared..] {
            self.take(StepKind::Place(queen), emit);
        }
    }

    fn take(&mut self, kind: StepKind, emit: &mut impl FnMut(Step)) {
        match kind {
            StepKind::Place(square) => self.queens.push(square),
            StepKind::Remove(square) => {
                if let Some(index) = self.queens.iter().rposition(|&queen| queen == square) {
                    self.queens.remove(index);
                }
            }
            _ => {}
        }
        emit(Step {
            kind,
            refused: false,
            queens: &self.queens,
            depth: 0,
            line: None,
            move_index: self.move_index,
        });
    }
}
