//! Tries of the wrong square.

use board::Queen;
use cases::process::Move;
use course::Task;

use super::{Try, Walk, Walked};
use crate::Kind;
use crate::diagnose::finding::Finding;
use crate::diagnose::{outcome, recursion};

impl Walk<'_> {
    pub(super) fn try_square(&mut self, made: &Move, square: Queen) -> Walked {
        let this = Try {
            square,
            safe: made.allowed,
            line: made.line,
            stack: made.stack,
            queens_before: made.queens.len(),
        };
        if let Some(finding) = self.fault_in(this) {
            return finding.found();
        }
        self.judge_boards_left()?;
        self.has_full_list |=
            self.task != Task::DisplayAll && this.safe && this.queens_before + 1 == self.size;
        self.here_mut().tries.push(this);
        self.last_try = Some(this);
        self.last_removal = None;
        Ok(())
    }

    fn fault_in(&self, this: Try) -> Option<Finding> {
        let (lane, filled) = (self.axes.lane(this.square), this.queens_before);
        let last = self.last_try;
        let came_back = last.is_some_and(|last| self.axes.lane(last.square) > lane);
        let went_deeper =
            last.is_some_and(|last| last.line == this.line && last.stack < this.stack);
        let is_same_call =
            last.is_some_and(|last| last.line == this.line && last.stack == this.stack);
        Some(if self.axes.tries_across_lanes {
            self.swapped_arguments(this)
        } else if lane >= self.size && filled == self.size {
            self.past_the_last_lane(this)
        } else if came_back && went_deeper && self.is_guided {
            recursion::backs_up_by_calling(self.evidence, self.probe, self.now)
        } else if self.task == Task::ExtendList && self.has_full_list && lane + 1 < self.size {
            outcome::solution_passed_over(self.evidence, self.probe)?
        } else if lane < filled {
            self.in_a_filled_lane(this, went_deeper)
        } else if lane > filled || (is_same_call && self.shrank_after_a_refusal(this)) {
            self.beyond_an_empty_lane(this)
        } else if went_deeper && self.is_asked_again(this) {
            self.called_without_her(this, last?)
        } else if self.axes.choice(this.square) >= self.size {
            self.past_the_last_choice(this)
        } else if self.is_before_the_resume_point(this) {
            self.ignored_resume_point(this)
        } else {
            return None;
        })
    }

    /// Whether a loop lost a queen between one choice and the next.
    fn shrank_after_a_refusal(&self, this: Try) -> bool {
        self.last_try.is_some_and(|last| {
            let is_next = self.axes.choice(last.square) + 1 == self.axes.choice(this.square);
            is_next && !last.safe && this.queens_before < last.queens_before
        }) && self.source.loop_around(this.line).is_some()
    }

    /// Whether a search that reads its row from the list has just found this very square safe.
    fn is_asked_again(&self, this: Try) -> bool {
        let is_same = |last: Try| last.safe && last.square == this.square;
        self.task == Task::ExtendList && self.last_try.is_some_and(is_same)
    }

    fn is_before_the_resume_point(&self, this: Try) -> bool {
        // An answer may check every column, and drop the early ones afterwards.
        let has_extra = |outcome: &cases::Outcome| {
            outcome.solutions.len() > self.probe.expected.solutions.len()
        };
        self.path.len() == 1
            && this.square.col < self.probe.call.col
            && self.probe.outcome().is_some_and(has_extra)
    }

    fn swapped_arguments(&self, this: Try) -> Finding {
        let story = "the checks go up a column, but the list is to be filled row by row.";
        self.finding(Kind::WrongArgument, story)
            .titled("row and column are swapped")
            .pointing(this.line, "the row changes from one check to the next")
            .asking(
                "which comes first in `is_valid(row, col, queens)`, and which does your loop vary?",
            )
    }

    fn past_the_last_lane(&self, this: Try) -> Finding {
        let (word, beyond) = (self.axes.words().0, self.axes.name_lane(self.size));
        let story = format!("every {word} had its queen, yet the search went on to {beyond}:");
        let finding = self
            .finding(Kind::BadBaseCase, story)
            .showing(&self.here().queens, &[]);
        if self.here().was_displayed {
            let display = self.probe.run.moves[..self.now]
                .last()
                .and_then(|made| made.line);
            return finding
                .titled("the base case does not end the call")
                .pointing(display, "the call goes on after this")
                .asking("once the board is displayed, what is left for this call to do?");
        }
        finding
            .titled("the search goes on past a full board")
            .pointing(self.source.base_case(this.line), "this does not stop it")
            .pointing(this.line, format!("this asked about {}", this.square))
            .asking(format!(
                "how can a call tell that no {word} is left, and what should it do then?"
            ))
    }

    fn in_a_filled_lane(&self, this: Try, went_deeper: bool) -> Finding {
        let (lane_word, choice_word) = self.axes.words();
        let lane = self.axes.lane(this.square);
        let (name, queens) = (self.axes.name_lane(lane), &self.here().queens);
        let nth = |count: usize| self.path.iter().find(|node| node.queens.len() == count);
        let (Some(parent), Some(child)) = (nth(lane), nth(lane + 1)) else {
            let story = format!("the search started in {name}, which has its queen already:");
            return self
                .finding(Kind::WrongArgument, story)
                .titled("the search starts in the wrong row")
                .showing(queens, &[this.square])
                .pointing(this.line, format!("this asked about {}", this.square))
                .asking("the list need not be empty when you are called. Which row comes next?");
        };
        let queen = child.queens[lane];

        let is_fresh = child.tries.is_empty() && child.children.is_empty() && !child.was_displayed;
        let was_checked = parent.tries.iter().any(|it| it.square == queen);
        if is_fresh && this.square == queen && !was_checked {
            let story = format!("a queen was put on {queen} before that square was checked:");
            return self
                .finding(Kind::UncheckedPlace, story)
                .titled("a queen is placed before the check")
                .showing(queens, &[])
                .pointing(child.placed_by, "this comes first")
                .asking("what does the check answer when she is standing there herself?");
        }
        if is_fresh && went_deeper && queens.len() < self.size.max(2) {
            let story = format!("a queen was put in {name}, and the next call tried {name} again:");
            return self
                .finding(Kind::WrongArgument, story)
                .titled(format!("the recursive call stays in the same {lane_word}"))
                .showing(queens, &[this.square])
                .pointing(
                    self.source.recursive_call(child.placed_by),
                    "look at these arguments",
                )
                .asking(format!("which {lane_word} should the next call work on?"));
        }
        let next = self.axes.name_choices(&[self.axes.choice(this.square)]);
        let story =
            format!("the search went on to {next} of {name} with its last queen still there:");
        let holder = self.holder();
        let title = match self.source.undo() {
            None => Kind::MissingUndo.summary(),
            Some(_) if queens.len() == self.size => "a queen is not taken back after a solution",
            Some(_) => "a queen is not taken back on every path",
        };
        self.finding(Kind::MissingUndo, story)
            .titled(title)
            .showing(queens, &[this.square])
            .pointing(child.placed_by, format!("this put a queen on {queen}"))
            .asking(format!(
                "what must be true of the {holder} before the next {choice_word} is tried?"
            ))
    }

    fn beyond_an_empty_lane(&self, this: Try) -> Finding {
        let (source, lane_word) = (self.source, self.axes.words().0);
        let Some(last) = self.last_try else {
            let kind = match self.probe.call.queens.is_empty() {
                true => Kind::OffByOne,
                false => Kind::WrongArgument,
            };
            let first_call = source
                .first_call()
                .filter(|_| !source.has(this.line, &["+"]));
            return self
                .about_empty_lane(kind, this)
                .titled(format!("the search starts in the wrong {lane_word}"))
                .pointing(first_call, format!("this starts it at {}", this.square))
                .pointing(this.line, format!("the first check is of {}", this.square))
                .asking(format!(
                    "{lane_word}s count from 0. Which is the first without a queen?"
                ));
        };
        if !self.left.is_empty() || (last.safe && last.queens_before == this.queens_before) {
            return self.called_without_her(this, last);
        }

        // After the last choice comes a base case, which stands above the check.
        let calls = source.recursive_calls();
        let is_lane_over = self.axes.choice(last.square) + 1 == self.size;
        let in_base_case = calls
            .first()
            .filter(|&&it| is_lane_over && Some(it) < last.line);
        let call = match last.safe {
            true => source.recursive_call(last.line),
            false => in_base_case.or(calls.last()).copied(),
        };
        self.about_empty_lane(Kind::WrongArgument, this)
            .titled(format!("a recursive call skips a {lane_word}"))
            .pointing(
                call,
                "look at these arguments, and at when the call is made",
            )
            .asking(format!(
                "which {lane_word} comes next after a placement, and which if there was none?"
            ))
    }

    /// A deeper call finds a queen missing: taken back already, placed on a copy, or never placed.
    fn called_without_her(&self, this: Try, last: Try) -> Finding {
        let (source, holder) = (self.source, self.holder());
        let removal = self
            .last_removal
            .and_then(|index| self.probe.run.moves[index].line);
        let undo = removal.or(source.undo());
        let call = source.recursive_call(last.line);
        let was_placed = !self.left.is_empty();
        let pops_first = source
            .push(None)
            .is_some_and(|push| Some(push) <= undo && undo < call);
        if undo.is_some() && (was_placed || pops_first) {
            let (empty, word) = (self.axes.name_lane(this.queens_before), self.axes.words().0);
            let story =
                format!("the queen of {empty} was gone before the later {word}s had been tried:");
            return self
                .finding(Kind::WrongUndo, story)
                .titled("a queen is taken back too early")
                .showing(&self.here().queens, &[this.square])
                .pointing(undo, "this takes her back")
                .asking(format!(
                    "which call placed that queen, and how long must she stay on the {holder}?"
                ));
        }
        let (kind, title) = match was_placed {
            true => (
                Kind::WrongArgument,
                "the queen is not passed on to the next call",
            ),
            false => (
                Kind::WrongResult,
                "the search moves on without placing a queen",
            ),
        };
        let story = format!(
            "{} was safe, but the next call found no queen there:",
            last.square
        );
        self.finding(kind, story)
            .titled(title)
            .showing(&self.here().queens, &[last.square])
            .pointing(call, format!("this call gets a {holder} without her"))
            .asking("how does the next call learn of a queen on that square?")
    }

    fn about_empty_lane(&self, kind: Kind, this: Try) -> Finding {
        let tried = self.axes.name_lane(self.axes.lane(this.square));
        let empty = self.axes.name_lane(this.queens_before);
        self.finding(
            kind,
            format!("the search tried {tried} while {empty} was still empty:"),
        )
        .showing(&self.here().queens, &[this.square])
    }

    fn past_the_last_choice(&self, this: Try) -> Finding {
        let (word, last) = (self.axes.words().1, self.size - 1);
        let tried = self.axes.name_choices(&[self.axes.choice(this.square)]);
        let story = format!("the search tried {tried}, but the {word}s run from 0 to {last}:");
        let previous = self
            .here()
            .tries
            .last()
            .map(|it| self.axes.choice(it.square));
        let is_in_step = previous.map_or(self.path.len() == 1, |previous| previous == last);
        let kind = if is_in_step {
            Kind::OffByOne
        } else {
            Kind::WrongArgument
        };
        self.finding(kind, story)
            .titled(format!("a {word} beyond the edge is tried"))
            .showing(&self.here().queens, &[])
            .pointing(
                self.source.loop_around(this.line),
                format!("this reaches {tried}"),
            )
            .pointing(
                self.source.bound_of(word),
                format!("this lets {tried} through"),
            )
            .pointing(this.line, format!("this asked about {}", this.square))
            .asking(format!(
                "which is the last {word} to try, and what stops your search there?"
            ))
    }

    fn ignored_resume_point(&self, this: Try) -> Finding {
        let (row, col) = (self.probe.call.row, self.probe.call.col);
        let story =
            format!("row {row} was to resume at column {col}, but an earlier one was tried:");
        self.finding(Kind::WrongArgument, story)
            .titled("the resume point is ignored")
            .showing(&self.here().queens, &[this.square])
            .pointing(self.source.loop_around(this.line), "this starts too early")
            .pointing(this.line, format!("this asked about {}", this.square))
            .asking("what is the parameter `col` for?")
    }
}
