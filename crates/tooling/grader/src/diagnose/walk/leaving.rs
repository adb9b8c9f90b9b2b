//! Boards that were left with work undone.

use std::mem;

use board::{Action, Queen};
use course::Task;

use super::{Node, Walk, Walked};
use crate::Kind;
use crate::diagnose::evidence::checked_square;
use crate::diagnose::finding::Finding;

impl Walk<'_> {
    pub(super) fn judge_boards_left(&mut self) -> Walked {
        for node in mem::take(&mut self.left) {
            if let Some(finding) = self.work_undone(&node) {
                return finding.at_move(node.last_move).found();
            }
        }
        Ok(())
    }

    fn work_undone(&self, node: &Node) -> Option<Finding> {
        if node.queens.len() >= self.size {
            let is_unseen = self.task == Task::DisplayAll && !node.was_displayed;
            return is_unseen.then(|| self.never_displayed(node));
        }
        let is_root = node.queens.len() == self.probe.call.queens.len();
        if is_root && self.is_guided && node.tries.is_empty() && node.children.len() == 1 {
            return Some(self.first_queen_is_fixed(node));
        }
        if self.task == Task::ExtendList && self.has_full_list {
            return None;
        }
        // An answer with its own bookkeeping need not ask about every square.
        if !self.is_guided || self.source.mark().is_some() {
            let skipped = self.safe_square_skipped(node);
            if !self.is_guided || skipped.is_some() || self.first_skipped(node).is_none() {
                return skipped;
            }
        }
        if node.tries.is_empty() {
            return Some(self.never_searched(&node.queens, node.placed_by));
        }
        self.safe_square_unused(node)
            .or_else(|| self.choices_untried(node, is_root))
    }

    fn never_displayed(&self, node: &Node) -> Finding {
        self.finding(
            Kind::BadBaseCase,
            "the search filled the board, but did not display it:",
        )
        .titled("a solution is never displayed")
        .showing(&node.queens, &[])
        .pointing(
            self.source.base_case(node.placed_by),
            "what happens here for a full board?",
        )
        .pointing(node.placed_by, "this placed the last queen")
        .asking(
            "only `board.display()` counts as a solution. Which call should make it, and does it \
             get that far?",
        )
    }

    fn first_queen_is_fixed(&self, root: &Node) -> Finding {
        let story = format!(
            "the first queen went on {} unchecked, and was never moved:",
            root.children[0]
        );
        let place = self.probe.placements().next();
        self.finding(Kind::HardCoded, story)
            .titled("the first queen's square is built in")
            .showing(&[&root.queens[..], &root.children].concat(), &[])
            .pointing(
                place.map_or(self.source.push(None), |(made, _)| made.line),
                "she stays here",
            )
            .asking(
                "does every solution have a queen there? Could the search treat her like the \
                 others?",
            )
    }

    /// A board was reached, and no square was tried on it.
    fn never_searched(&self, queens: &[Queen], placed_by: Option<u32>) -> Finding {
        let (lane, word) = (queens.len(), self.axes.words().0);
        let name = self.axes.name_lane(lane);
        let story = format!("the search came this far, but tried no square in {name}:");
        let finding = |kind| self.finding(kind, &story).showing(queens, &[]);
        let call = self.source.recursive_call(placed_by);
        if self.was_ever_tried(|square| self.axes.lane(square) == lane) {
            let has_succeeded =
                self.has_full_list || self.path.iter().any(|it| it.children.len() > 1);
            let kind = if has_succeeded {
                Kind::FirstChoiceOnly
            } else {
                Kind::WrongArgument
            };
            return finding(kind)
                .titled("a safe square is not followed up")
                .pointing(
                    call,
                    "is this call made, and does it start at the beginning?",
                )
                .asking(
                    "every safe square needs a search of its own, whatever the earlier ones \
                     found. What keeps this one from it?",
                );
        }
        if lane > 1
            || (call.is_some()
                && self.source.base_case(placed_by).is_some()
                && lane + 1 == self.size)
        {
            return finding(Kind::BadBaseCase)
                .titled(format!("the search stops a {word} early"))
                .pointing(
                    self.source.base_case(placed_by),
                    format!("this ends the call for {name}"),
                )
                .asking(format!(
                    "when the call for {name} starts, does that {word} have its queen yet?"
                ));
        }
        finding(Kind::WrongResult)
            .titled(format!("the search never gets past its first {word}"))
            .pointing(call, "is this call made, and with which arguments?")
            .pointing(placed_by, "nothing follows this")
            .asking(format!(
                "once a queen is placed, who fills the other {word}s?"
            ))
    }

    /// A check said yes, and no search followed.
    fn safe_square_unused(&self, node: &Node) -> Option<Finding> {
        let is_last_of_list = self.task != Task::DisplayAll && node.queens.len() + 1 == self.size;
        let unused = node
            .tries
            .iter()
            .find(|it| it.safe && !node.children.contains(&it.square))?;
        if is_last_of_list {
            return None;
        }
        let has_placed = self
            .probe
            .run
            .moves
            .iter()
            .any(|it| it.queens.len() > self.probe.call.queens.len());
        let is_negated = self.source.negates_check(unused.line);
        if !has_placed && (self.task == Task::DisplayAll || is_negated) {
            let story = format!("{} is safe, yet no queen was ever placed:", unused.square);
            let kind = if is_negated {
                Kind::WrongAttackTest
            } else {
                Kind::WrongResult
            };
            let finding = self
                .finding(kind, story)
                .titled("safe squares are passed over")
                .showing(&node.queens, &[unused.square])
                .pointing(unused.line, "this was true")
                .asking(
                    "true means that the square is safe. In which case does your code place a \
                     queen?",
                );
            return Some(finding);
        }
        if !node.children.is_empty() {
            let story = format!(
                "{} was found safe, but no search followed from it:",
                unused.square
            );
            let finding = self
                .finding(Kind::FirstChoiceOnly, story)
                .titled("a safe square is not followed up")
                .showing(&node.queens, &[unused.square])
                .pointing(
                    self.source.recursive_call(unused.line),
                    "this call was not made for it",
                )
                .asking(
                    "what keeps the call from being made? `a || b` does not run `b` once `a` is \
                     true.",
                );
            return Some(finding);
        }
        let queens = [&node.queens[..], &[unused.square]].concat();
        Some(self.never_searched(&queens, unused.line))
    }

    pub(super) fn was_ever_tried(&self, test: impl Fn(Queen) -> bool) -> bool {
        self.probe.run.moves.iter().any(|made| match made.action {
            Action::Place(square) => test(square),
            _ => checked_square(made).is_some_and(&test),
        })
    }
}
