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
        if !self.is_guided {
            return self.safe_square_skipped(node);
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
        let place = self
            .probe
            .run
            .moves
            .iter()
            .find(|it| matches!(it.action, Action::Place(_)));
        self.finding(Kind::HardCoded, story)
            .titled("the first queen's square is built in")
            .showing(&[&root.queens[..], &root.children].concat(), &[])
            .pointing(
                place.map_or(self.source.push(None), |made| made.line),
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
        let is_negated = self
            .source
            .first(&["!is_valid(", "!board.can_place(", "== false"]);
        if !has_placed && (self.task == Task::DisplayAll || is_negated.is_some()) {
            let story = format!("{} is safe, yet no queen was ever placed:", unused.square);
            let kind = if is_negated.is_some() {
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

    fn choices_untried(&self, node: &Node, is_root: bool) -> Option<Finding> {
        let resume = self.probe.call.col;
        let tried: Vec<usize> = node
            .tries
            .iter()
            .map(|it| self.axes.choice(it.square))
            .collect();
        let wanted = if is_root { resume } else { 0 }..self.size;
        let untried: Vec<usize> = wanted.filter(|choice| !tried.contains(choice)).collect();
        let (&lowest, &highest) = (untried.first()?, untried.last()?);

        let (lane, word) = (node.queens.len(), self.axes.words().1);
        let (name, choices) = (self.axes.name_lane(lane), self.axes.name_choices(&untried));
        let marked: Vec<Queen> = untried
            .iter()
            .map(|&it| self.axes.square(lane, it))
            .collect();
        let finding =
            |kind, story: String| self.finding(kind, story).showing(&node.queens, &marked);
        let last = node.tries.last()?;

        let is_lost_edge = |&choice: &usize| {
            let is_edge = choice == resume || choice + 1 == self.size;
            is_edge && (is_root || !self.was_ever_tried(|it| self.axes.choice(it) == choice))
        };
        let is_early = |choice: usize| match self.axes.descends {
            true => tried.iter().any(|&it| it < choice),
            false => tried.iter().any(|&it| it > choice),
        };
        let starts_late = is_early(lowest) || is_early(highest);
        if untried.iter().all(is_lost_edge)
            && (starts_late || !is_root || !last.safe || self.task == Task::DisplayAll)
        {
            let finding = finding(
                Kind::OffByOne,
                format!("the search of {name} left out {choices}:"),
            )
            .titled(format!("an edge {word} is never tried"))
            .pointing(
                self.source.loop_around(last.line),
                format!("this never gives {choices}"),
            )
            .pointing(last.line, format!("this is never asked about {choices}"))
            .asking(format!(
                "which {word} is the first to try, and which the last? `a..b` includes `a` and \
                 stops before `b`."
            ));
            return Some(finding);
        }
        if starts_late {
            let call = self.source.recursive_call(node.placed_by.or(last.line));
            let finding = finding(
                Kind::WrongArgument,
                format!("the search of {name} skipped {choices}:"),
            )
            .titled(format!("a call starts at the wrong {word}"))
            .pointing(call, "look at these arguments")
            .asking(format!(
                "where must the search of a new {} start, and by how much should it step?",
                self.axes.words().0
            ));
            return Some(finding);
        }
        let says_true = self
            .probe
            .outcome()
            .is_some_and(|it| it.returned == Some(true));
        if self.task == Task::ExtendList && says_true && self.probe.first_full_list().is_none() {
            return None; // It believes that it has finished, and its outcome will show why.
        }
        let exit = self
            .source
            .next(last.line, &["return", "break", "else", ".any(", ".find("]);
        let help = match last.safe {
            true => format!(
                "a safe {word} may lead nowhere, and several may lead to solutions. When is a \
                 call really done?"
            ),
            false => format!("one {word} is attacked. What does that tell you about the next?"),
        };
        let finding = finding(
            Kind::FirstChoiceOnly,
            format!("the search of {name} ended without trying {choices}:"),
        )
        .titled(format!("a call gives up with {word}s untried"))
        .pointing(exit, format!("the next {word} is not tried after this"))
        .pointing(last.line, format!("the last check was of {}", last.square))
        .asking(help);
        Some(finding)
    }

    pub(super) fn was_ever_tried(&self, test: impl Fn(Queen) -> bool) -> bool {
        self.probe.run.moves.iter().any(|made| match made.action {
            Action::Place(square) => test(square),
            _ => checked_square(made).is_some_and(&test),
        })
    }
}
