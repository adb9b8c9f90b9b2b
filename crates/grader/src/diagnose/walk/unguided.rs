//! Safe squares that an answer with its own attack test passes over.

use std::collections::HashSet;

use board::given::attack_on;
use board::{Action, Queen};

use super::{Node, Walk};
use crate::Kind;
use crate::diagnose::finding::Finding;

impl Walk<'_> {
    pub(super) fn safe_square_skipped(&self, node: &Node) -> Option<Finding> {
        let lane = node.queens.len();
        let mut squares = (0..self.size).map(|choice| self.axes.square(lane, choice));
        let skipped = squares
            .find(|&it| attack_on(it, &node.queens).is_none() && !node.children.contains(&it))?;
        // An answer that shows only finished boards tells nothing of what it passes over.
        let stacks = || {
            self.probe
                .run
                .moves
                .iter()
                .filter(|it| matches!(it.action, Action::Place(_)))
                .map(|it| it.stack)
        };
        if self
            .probe
            .outcome()
            .is_some_and(|it| !it.displayed.is_empty())
            && stacks().min() == stacks().max()
        {
            return None;
        }

        let story = format!("{skipped} is safe, but no queen was put there:");
        let finding = |kind| self.finding(kind, &story).showing(&node.queens, &[skipped]);
        let choice = self.axes.choice(skipped);
        let removed =
            self.probe.run.moves[..self.now]
                .iter()
                .filter_map(|made| match made.action {
                    Action::Remove(queen) => Some(queen),
                    _ => None,
                });
        let removed: Vec<Queen> = removed.filter(|it| !node.queens.contains(it)).collect();
        let is_edge = choice == 0 || choice + 1 == self.size;
        Some(
            if is_edge
                && !self.was_ever_tried(|it| self.axes.choice(it) == choice)
                && self.has_branched()
            {
                finding(Kind::OffByOne)
                    .pointing(
                        self.source.loop_around(node.placed_by),
                        "does this reach the edge?",
                    )
                    .asking(
                        "`a..b` includes `a` and stops before `b`. Which squares does yours give?",
                    )
            } else if let Some(ghost) = attack_on(skipped, &removed)
                .filter(|_| self.source.first(&["] = true", ".insert(", "|="]).is_some())
            {
                finding(Kind::MissingUndo)
                    .titled("your own bookkeeping remembers a queen that is gone")
                    .pointing(
                        self.source.first(&["] = true", ".insert(", "|="]),
                        "is every mark like this one undone?",
                    )
                    .asking(format!(
                        "a queen on {} was taken back. Is her {} free again in your records?",
                        ghost.queen, ghost.line
                    ))
            } else if !node.children.is_empty() && !self.has_branched() {
                finding(Kind::FirstChoiceOnly)
                    .pointing(
                        self.source.next(node.placed_by, &["return", "break"]),
                        "nothing more is tried after this",
                    )
                    .asking("a safe square may lead nowhere. When is a call really done?")
            } else {
                finding(Kind::WrongAttackTest)
                    .titled("your own attack test refuses a safe square")
                    .asking(
                        "work through your test for the square marked ?. Which queen does it \
                         object to, and is it right?",
                    )
            },
        )
    }

    /// Whether any board had two different queens added to it.
    fn has_branched(&self) -> bool {
        let moves = &self.probe.run.moves;
        let mut places = moves
            .iter()
            .filter(|it| matches!(it.action, Action::Place(_)));
        let mut boards = HashSet::new();
        places.any(|made| !boards.insert(&made.queens))
    }
}
