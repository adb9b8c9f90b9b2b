//! Boards that were left with some of their choices never checked.

use board::Queen;
use cases::Outcome;
use course::Task;

use super::{Node, Try, Walk};
use crate::Kind;
use crate::diagnose::finding::Finding;

/// The choices for one board.
struct Gap<'a> {
    node: &'a Node,
    last: Try,
    tried: Vec<usize>,
    untried: Vec<usize>,
}

impl Walk<'_> {
    pub(super) fn choices_untried(&self, node: &Node, is_root: bool) -> Option<Finding> {
        let resume = self.probe.call.col;
        let choice_of = |it: &Try| self.axes.choice(it.square);
        let tried: Vec<usize> = node.tries.iter().map(choice_of).collect();
        let wanted = if is_root { resume } else { 0 }..self.size;
        let gap = Gap {
            node,
            last: *node.tries.last()?,
            untried: wanted.filter(|choice| !tried.contains(choice)).collect(),
            tried,
        };
        let (&lowest, &highest) = (gap.untried.first()?, gap.untried.last()?);

        let is_lost_edge = |&choice: &usize| {
            let is_edge = choice == resume || choice + 1 == self.size;
            is_edge && (is_root || !self.was_ever_tried(|it| self.axes.choice(it) == choice))
        };
        let starts_late = match self.axes.descends {
            true => gap.tried.iter().any(|&it| it < highest),
            false => gap.tried.iter().any(|&it| it > lowest),
        };
        let may_have_succeeded = is_root && gap.last.safe && self.task != Task::DisplayAll;
        let says_true = self.probe.outcome().and_then(|it| it.returned) == Some(true);
        if gap.tried.len() > 2 && gap.tried.iter().all(|&it| it == gap.tried[0]) {
            // A run that was stopped has been going in circles, which is the better story.
            self.probe
                .outcome()
                .map(|_| self.same_square_each_time(&gap))
        } else if gap.untried.iter().all(is_lost_edge) && (starts_late || !may_have_succeeded) {
            Some(self.edge_left_out(&gap))
        } else if starts_late {
            Some(self.choices_skipped(&gap))
        } else if self.task == Task::ExtendList
            && says_true
            && self.probe.first_full_list().is_none()
        {
            None // It believes that it has finished, and its outcome will show why.
        } else {
            Some(self.gives_up(&gap))
        }
    }

    fn same_square_each_time(&self, gap: &Gap) -> Finding {
        let word = self.axes.words().1;
        self.about_gap(Kind::WrongArgument, gap, "never asked about")
            .titled(format!("the check does not follow the {word}"))
            .pointing(
                gap.last.line,
                format!("this asked about {} every time", gap.last.square),
            )
            .asking(format!(
                "which variable holds the {word} that is being tried?"
            ))
    }

    fn edge_left_out(&self, gap: &Gap) -> Finding {
        let (source, word) = (self.source, self.axes.words().1);
        let choices = self.axes.name_choices(&gap.untried);
        let finding = self
            .about_gap(Kind::OffByOne, gap, "left out")
            .titled(format!("an edge {word} is never tried"))
            .pointing(
                source.loop_around(gap.last.line),
                format!("this never gives {choices}"),
            );
        let is_last_edge = (gap.untried[0] > gap.tried[0]) != self.axes.descends;
        let finding = match is_last_edge {
            true => finding.pointing(
                source.bound_of(word),
                format!("this stops before {choices}"),
            ),
            false if gap.node.queens.is_empty() => {
                finding.pointing(source.first_call(), format!("this starts after {choices}"))
            }
            false => finding,
        };
        let on_ranges = match source.first(&[".."]) {
            Some(_) => " `a..b` includes `a` and stops before `b`.",
            None => "",
        };
        finding
            .pointing(
                gap.last.line,
                format!("this is never asked about {choices}"),
            )
            .asking(format!(
                "which {word} is the first to try, and which the last?{on_ranges}"
            ))
    }

    fn choices_skipped(&self, gap: &Gap) -> Finding {
        let (source, (lane_word, word)) = (self.source, self.axes.words());
        let finding = self
            .about_gap(Kind::WrongArgument, gap, "skipped")
            .asking(format!(
                "where must the search of a new {lane_word} start, and by how much should it step?"
            ));
        let the_loop = source.loop_around(gap.last.line);
        if gap.tried.windows(2).any(|two| two[0].abs_diff(two[1]) > 1) {
            return finding
                .titled(format!("the search steps over {word}s"))
                .pointing(the_loop, "look at this step")
                .pointing(
                    source.recursive_calls().last().copied(),
                    "look at these arguments",
                );
        }
        // A call can say where the loop starts only if it has an argument to spare.
        let call = source.recursive_call(gap.node.placed_by.or(gap.last.line));
        let commas = call
            .and_then(|it| source.line(it))
            .map(|it| it.matches(',').count());
        finding
            .titled(format!("a call starts at the wrong {word}"))
            .pointing(
                the_loop.filter(|_| commas == Some(1)),
                "look at where this starts",
            )
            .pointing(call, "look at these arguments")
    }

    fn gives_up(&self, gap: &Gap) -> Finding {
        let (word, last) = (self.axes.words().1, gap.last);
        let help = match last.safe {
            true => format!(
                "a safe {word} may lead nowhere, and several may lead to solutions. When is a \
                 call really done?"
            ),
            false => format!("one {word} is attacked. What does that tell you about the next?"),
        };
        let calls = self.source.recursive_calls();
        let is_loopless = calls.len() > 1 && self.source.loop_around(last.line).is_none();
        let title = match self.stops_at_first_solution(gap) {
            true => "the search stops at its first solution".to_string(),
            false => format!("a call gives up with {word}s untried"),
        };
        let exit = self.exit_after(last);
        let label = match self.source.has(exit, &["else"]) {
            true => format!("is the next {word} tried on both branches?"),
            false => format!("the next {word} is not tried after this"),
        };
        self.about_gap(Kind::FirstChoiceOnly, gap, "ended without trying")
            .titled(title)
            .pointing(exit, label)
            .pointing(
                calls.last().copied().filter(|_| is_loopless),
                format!("this call is not made after {}", last.square),
            )
            .pointing(last.line, format!("the last check was of {}", last.square))
            .asking(help)
    }

    /// Whether this board led to the only solution that was found, of several.
    fn stops_at_first_solution(&self, gap: &Gap) -> bool {
        let count = |outcome: &Outcome| outcome.displayed.len() + outcome.solutions.len();
        let before = self.probe.call.solutions.len();
        let led_to_it = |it: &Outcome| {
            let displayed = it.displayed.iter().map(|it| &it.queens);
            let mut found = displayed.chain(&it.solutions[before.min(it.solutions.len())..]);
            found.any(|queens| queens.starts_with(&gap.node.queens))
        };
        gap.last.safe
            && self.probe.outcome().is_some_and(led_to_it)
            && self
                .probe
                .outcome()
                .is_some_and(|it| count(it) == before + 1)
            && count(&self.probe.expected) > before + 1
    }

    /// The first way out that could be taken, given what the check said.
    fn exit_after(&self, last: Try) -> Option<u32> {
        let source = self.source;
        let is_block_entered = last.safe != source.negates_check(last.line);
        let mut start = match is_block_entered {
            true => last.line,
            false => source.block_end(last.line),
        };
        // What is done on a success has not been done before the first one.
        let call = source.recursive_call(start).filter(|&it| Some(it) >= start);
        if self.task != Task::DisplayAll && !self.has_full_list && source.has(call, &["if "]) {
            start = source
                .block_end(call)
                .map(|end| end + u32::from(Some(end) == call));
        }
        let exits = source.next(start, &["return", "break", "else"]);
        Some(last.line)
            .filter(|&it| source.has(it, &[".any(", ".find("]))
            .unwrap_or(exits)
    }

    fn about_gap(&self, kind: Kind, gap: &Gap, verb: &str) -> Finding {
        let lane = gap.node.queens.len();
        let (name, choices) = (
            self.axes.name_lane(lane),
            self.axes.name_choices(&gap.untried),
        );
        let square = |&choice: &usize| self.axes.square(lane, choice);
        let marked: Vec<Queen> = gap.untried.iter().map(square).collect();
        self.finding(kind, format!("the search of {name} {verb} {choices}:"))
            .showing(&gap.node.queens, &marked)
    }
}
