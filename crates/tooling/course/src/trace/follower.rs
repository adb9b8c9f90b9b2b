//! Turns recorded moves into steps.

use board::{Action, Queen};

use super::{Step, StepKind};

/// Keeps its own copy of the queens, and infers the placements and removals that nobody reports:
/// those on a list, and those that come of dropping a cloned board.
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
            Action::Check(square) => {
                let off_board = square.row.max(square.col) >= self.size;
                self.take(check(square), off_board, emit);
            }
            Action::Place(square) => self.take(StepKind::Place(square), !allowed, emit),
            Action::Remove(square) => self.take(StepKind::Remove(square), !allowed, emit),
            Action::Display { .. } => self.take(StepKind::Display, false, emit),
            Action::CheckList(square) => {
                self.take(check(square), false, emit);
                // The last queen's push is followed by no check, so a safe check stands for it.
                if allowed {
                    self.take(StepKind::Place(square), false, emit);
                    if self.queens.len() == self.size {
                        self.take(StepKind::Display, false, emit);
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
            self.take(StepKind::Remove(newest), false, emit);
        }
        for &queen in &queens[shared..] {
            self.take(StepKind::Place(queen), false, emit);
        }
    }

    fn take(&mut self, kind: StepKind, refused: bool, emit: &mut impl FnMut(Step)) {
        match kind {
            StepKind::Place(square) if !refused => self.queens.push(square),
            StepKind::Remove(square) if !refused => {
                if let Some(index) = self.queens.iter().rposition(|&queen| queen == square) {
                    self.queens.remove(index);
                }
            }
            _ => {}
        }
        emit(Step {
            kind,
            refused,
            queens: &self.queens,
            depth: 0,
            line: None,
            move_index: self.move_index,
        });
    }
}
