//! Safe squares that an answer with its own attack test passes over.

use std::collections::HashSet;

use board::Queen;
use board::given::attack_on;

use super::{Node, Walk};
use crate::Kind;
use crate::diagnose::finding::Finding;

impl Walk<'_> {
    /// A safe square that was not tried.
    pub(super) fn first_skipped(&self, node: &Node) -> Option<Queen> {
        let is_root = node.queens.len() == self.probe.call.queens.len();
        let choices = if is_root { self.probe.call.col } else { 0 }..self.size;
        let is_tried = |square| node.tries.iter().any(|it| it.square == square);
        choices
            .map(|choice| self.axes.square(node.queens.len(), choice))
            .find(|&it| attack_on(it, &node.queens).is_none() && !is_tried(it))
    }

    pub(super) fn safe_square_skipped(&self, node: &Node) -> Option<Finding> {
        let skipped = self.first_skipped(node)?;
        // An answer that shows only finished boards tells nothing of what it passes over.
        let stacks = || self.probe.placements().map(|(made, _)| made.stack);
        let outcome = self.probe.outcome();
        if outcome.is_some_and(|it| !it.displayed.is_empty()) && stacks().min() == stacks().max() {
            return None;
        }

        let (source, choice) = (self.source, self.axes.choice(skipped));
        let story = format!("{skipped} is safe, but no queen was put there:");
        let finding = |kind| self.finding(kind, &story).showing(&node.queens, &[skipped]);
        let is_lost_edge = (choice == 0 || choice + 1 == self.size)
            && !self.was_ever_tried(|it| self.axes.choice(it) == choice);
        let ghost = attack_on(skipped, &self.queens_gone(node));
        let never_removes =
            source.undo().is_none() && outcome.is_some_and(|it| !it.queens.is_empty());
        Some(if is_lost_edge && self.has_branched() {
            finding(Kind::OffByOne)
                .pointing(
                    source.loop_around(node.placed_by),
                    "does this reach the edge?",
                )
                .asking("`a..b` includes `a` and stops before `b`. Which squares does yours give?")
        } else if let Some(ghost) = ghost.filter(|_| source.mark().is_some()) {
            finding(Kind::MissingUndo)
                .titled("your own bookkeeping remembers a queen that is gone")
                .pointing(source.mark(), "is every mark like this one undone?")
                .asking(format!(
                    "a queen on {} was taken back. Are her row, her column and both diagonals \
                     free again in your records?",
                    ghost.queen
                ))
        } else if self.is_guided || never_removes {
            return None; // The checks, or the queens that are left over, tell it better.
        } else if !node.children.is_empty() && !self.has_branched() {
            finding(Kind::FirstChoiceOnly)
                .pointing(
                    source.next(node.placed_by, &["return", "break"]),
                    "nothing more is tried after this",
                )
                .asking("a safe square may lead nowhere. When is a call really done?")
        } else {
            finding(Kind::WrongAttackTest)
                .titled("your own attack test refuses a safe square")
                .pointing(source.attack_test(), "the test is here")
                .asking(
                    "work through your test for the square marked ?. Which queen does it object \
                     to, and is it right?",
                )
        })
    }

    /// The queens of other lanes that have been on the board, and are not on that of `node`.
    fn queens_gone(&self, node: &Node) -> Vec<Queen> {
        let earlier = self.probe.run.moves[..self.now].iter();
        let queens = earlier.flat_map(|made| &made.queens).copied();
        let is_other_lane = |queen: &Queen| self.axes.lane(*queen) != node.queens.len();
        queens
            .filter(|it| is_other_lane(it) && !node.queens.contains(it))
            .collect()
    }

    /// Whether any board had two different queens added to it.
    fn has_branched(&self) -> bool {
        let mut boards = HashSet::new();
        self.probe
            .placements()
            .any(|(made, _)| !boards.insert(&made.queens))
    }
}
