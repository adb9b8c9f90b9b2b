//! Wrong placements, removals and displays.

use board::given::attack_on;
use board::{Action, Queen};
use cases::process::Move;

use super::{Node, Walk, Walked};
use crate::Kind;
use crate::diagnose::finding::Finding;

impl Walk<'_> {
    /// Infers the pushes, pops and dropped clones that lead to the board of this move.
    pub(super) fn catch_up(&mut self, made: &Move) -> Walked {
        if let Some(finding) = self.older_queen_is_gone(made) {
            return finding.found();
        }
        while !made.queens.starts_with(&self.here().queens) {
            self.leave();
        }
        for &queen in &made.queens[self.here().queens.len()..] {
            let line = self.source.push(self.last_try.and_then(|last| last.line));
            self.enter(queen, line)?;
        }
        Ok(())
    }

    fn older_queen_is_gone(&self, made: &Move) -> Option<Finding> {
        let before = &self.here().queens;
        let shared = before
            .iter()
            .zip(&made.queens)
            .take_while(|(a, b)| a == b)
            .count();
        // The newest queen of a list may have come and gone unseen, or be here in another's place.
        let newest = self
            .last_try
            .filter(|last| last.safe)
            .map(|last| last.square);
        let has_moved_up = made.queens.get(shared).is_some_and(|queen| {
            shared < before.len()
                && (before[shared..].contains(queen) || newest == Some(*queen))
                && self.axes.lane(*queen) > shared
        });
        if shared >= self.probe.call.queens.len() && !has_moved_up {
            return None;
        }
        let story = format!(
            "the queen on {} was taken back out of turn:",
            before[shared]
        );
        let finding = self
            .finding(Kind::WrongUndo, story)
            .titled("the wrong queen is taken back")
            .showing(&made.queens, &[before[shared]])
            .pointing(self.source.undo(), "this takes her back")
            .asking("which queen did this call place? She is the only one that it may take back.");
        Some(finding)
    }

    pub(super) fn place(&mut self, made: &Move, square: Queen) -> Walked {
        if !self.is_guided {
            self.try_square(made, square)?;
        }
        self.enter(square, made.line)
    }

    fn enter(&mut self, queen: Queen, line: Option<u32>) -> Walked {
        if let Some(finding) = self.fault_in_placing(queen, line) {
            return finding.found();
        }
        self.here_mut().children.push(queen);
        let queens = [&self.here().queens[..], &[queen]].concat();
        self.path.push(Node::new(queens, line, self.now));
        Ok(())
    }

    fn leave(&mut self) {
        self.left.extend(self.path.pop());
    }

    fn fault_in_placing(&self, queen: Queen, line: Option<u32>) -> Option<Finding> {
        let Node { queens, tries, .. } = self.here();
        let was_allowed = |square| tries.iter().any(|it| it.square == square && it.safe);
        if was_allowed(queen) {
            return None;
        }
        // A search that collects its safe squares first places them with no check in between.
        let rival = self.path.iter().find(|node| {
            node.queens
                .last()
                .is_some_and(|it| self.axes.lane(*it) == self.axes.lane(queen))
        });
        let is_sibling = self
            .path
            .iter()
            .any(|node| node.tries.iter().any(|it| it.square == queen && it.safe));
        if let Some(rival) = rival.filter(|_| is_sibling) {
            let lane = self.axes.name_lane(self.axes.lane(queen));
            let story = format!("a second queen was to go in {lane} with the first still there:");
            let finding = self
                .finding(Kind::MissingUndo, story)
                .showing(queens, &[queen])
                .pointing(
                    rival.placed_by,
                    format!("this put the first queen in {lane}"),
                )
                .asking(format!(
                    "what must be true of the {} before the next choice?",
                    self.holder()
                ));
            return Some(finding);
        }
        if let Some(checked) = tries.last().filter(|it| it.safe && it.square != queen) {
            let story = format!(
                "{} was checked, but the queen went on {queen}:",
                checked.square
            );
            let finding = self
                .finding(Kind::WrongArgument, story)
                .titled("a queen is placed on another square than the one checked")
                .showing(queens, &[queen])
                .pointing(line, "compare these arguments with those of the check")
                .asking("which comes first, the row or the column? Is it the same in both places?");
            return Some(finding);
        }

        let attack = attack_on(queen, queens)?;
        let story = format!("a queen was put on {queen}, but {attack}:");
        let finding = |kind| self.finding(kind, &story).showing(queens, &[queen]);
        if !self.is_guided && self.has_skipped_a_square(queen) {
            let finding = finding(Kind::WrongAttackTest)
                .pointing(self.source.attack_test(), "your own test allowed her")
                .pointing(line, "your own test allowed this")
                .asking(format!(
                    "which part of your test looks along the {}?",
                    attack.line
                ));
            return Some(finding);
        }
        let finding = finding(Kind::UncheckedPlace).pointing(line, "this square is attacked");
        Some(
            match self.is_guided && tries.iter().any(|it| it.square == queen) {
                true => finding
                    .titled("a queen is placed although the check said no")
                    .asking(
                        "the check was false for this square. Why does the placement still happen?",
                    ),
                false => {
                    finding.asking("what must you ask about a square before a queen goes there?")
                }
            },
        )
    }

    /// Whether some square was passed over, which shows that the answer has a test of its own.
    fn has_skipped_a_square(&self, queen: Queen) -> bool {
        let first = if self.axes.descends { self.size - 1 } else { 0 };
        let placed = self.here().queens.iter().chain([&queen]);
        placed
            .map(|&it| self.axes.choice(it))
            .any(|choice| choice != first)
    }

    pub(super) fn remove(&mut self, made: &Move, square: Queen) -> Walked {
        let queens = &self.here().queens;
        if queens.last() == Some(&square) && self.path.len() > 1 {
            self.leave();
            self.last_removal = Some(self.now);
            return Ok(());
        }
        // A board that was set up only to be displayed may be cleared in any order.
        if made.allowed && !self.is_guided && self.here().was_displayed {
            self.path.truncate(1);
            self.path[0].was_displayed = true;
            return Ok(());
        }
        let state = if made.allowed {
            "is not the newest"
        } else {
            "was not there"
        };
        let story = format!("the queen to be removed from {square} {state}:");
        let finding = self
            .finding(Kind::WrongUndo, story)
            .showing(queens, &[square])
            .pointing(made.line, format!("this asked for {square}"));
        let was_refused = self
            .last_try
            .is_some_and(|last| last.square == square && !last.safe);
        let was_removed = self.probe.run.moves[..self.now]
            .iter()
            .rev()
            .take_while(|it| it.action != Action::Place(square))
            .any(|it| it.action == Action::Remove(square));
        let (title, help) = if was_refused && self.last_removal.is_none() {
            (
                "a queen is taken back who was never placed",
                "that square was not safe. Should the removal happen then?",
            )
        } else if was_removed && !made.allowed {
            (
                "a queen is taken back twice",
                "which call has taken her back already? Each placement needs exactly one removal.",
            )
        } else {
            (
                "the wrong queen is taken back",
                "which queen did this call place, and in which order do row and column go?",
            )
        };
        finding.titled(title).asking(help).found()
    }

    pub(super) fn display(&mut self, made: &Move) -> Walked {
        self.here_mut().was_displayed = true;
        let (count, size) = (made.queens.len(), self.size);
        if count >= size {
            return Ok(());
        }
        let word = self.axes.words().0;
        let story = format!("a board was displayed with {count} of its {size} queens:");
        let help = match self.source.lines_with(&[".display("]).count() {
            0 | 1 => format!(
                "when a call starts, which {word}s have their queens? So when is the board full?"
            ),
            _ => "each `display` hands in a solution. Is the board full at all of yours? Only to \
                  look at it, use `println!(\"{board}\")`."
                .to_string(),
        };
        self.finding(Kind::BadBaseCase, story)
            .titled("a board is displayed before it is full")
            .showing(&made.queens, &[])
            .pointing(made.line, "this says that it is a solution")
            .asking(help)
            .found()
    }
}
