//! Follows a traced search through its tree, up to the first move that no right answer makes.
//!
//! Right answers differ in many ways, so the walk asks only for what they share: each try is in
//! the first empty lane, a queen goes where a check allowed her, the newest queen is the one to be
//! taken back, and no board is left with choices untried.

mod leaving;
mod placing;
mod trying;
mod unguided;
mod untried;

use board::{Action, Queen};
use cases::process::Move;
use course::Task;

use super::axes::Axes;
use super::evidence::{Evidence, Probe};
use super::finding::Finding;
use super::source::Source;
use crate::Kind;

/// The walk ends with `Err` as soon as it has found something.
type Walked = Result<(), Box<Finding>>;

pub(super) fn first_wrong_move(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    let task = evidence.exercise.task;
    let is_watched = match task {
        Task::DisplayAll => !probe.run.moves.is_empty(),
        Task::ExtendList | Task::CollectAll => probe
            .run
            .moves
            .iter()
            .any(|made| matches!(made.action, Action::CheckList(_))),
        _ => false,
    };
    let mut walk = Walk {
        evidence,
        source: &evidence.source,
        probe,
        task,
        size: probe.call.size,
        axes: Axes::of(probe, task),
        is_guided: probe.checks().next().is_some(),
        path: vec![Node::new(probe.call.queens.clone(), None, 0)],
        left: Vec::new(),
        now: 0,
        last_try: None,
        last_removal: None,
        has_full_list: false,
    };
    is_watched
        .then(|| walk.run().err())
        .flatten()
        .map(|finding| *finding)
}

struct Walk<'a> {
    evidence: &'a Evidence<'a>,
    source: &'a Source<'a>,
    probe: &'a Probe,
    task: Task,
    size: usize,
    axes: Axes,
    /// Whether the answer makes checks. If not, it has an attack test of its own, and its
    /// placements are all that shows of its tries.
    is_guided: bool,
    /// The boards from the starting one to the present one.
    path: Vec<Node>,
    /// Boards that have been left since the last try. They are judged once the next try has shown
    /// that leaving them was not itself the mistake.
    left: Vec<Node>,
    /// The index of the present move.
    now: usize,
    last_try: Option<Try>,
    /// The index of a removal since the last try.
    last_removal: Option<usize>,
    /// Whether a search on a list has come to a solution.
    has_full_list: bool,
}

/// One board in the search tree.
struct Node {
    queens: Vec<Queen>,
    /// The line that placed the newest queen.
    placed_by: Option<u32>,
    tries: Vec<Try>,
    /// The queens that were added to it.
    children: Vec<Queen>,
    was_displayed: bool,
    /// The index of the last move that was made on it.
    last_move: usize,
}

#[derive(Clone, Copy)]
struct Try {
    square: Queen,
    safe: bool,
    line: Option<u32>,
    stack: usize,
    queens_before: usize,
}

impl Node {
    fn new(queens: Vec<Queen>, placed_by: Option<u32>, last_move: usize) -> Node {
        Node {
            queens,
            placed_by,
            tries: Vec::new(),
            children: Vec::new(),
            was_displayed: false,
            last_move,
        }
    }
}

impl Walk<'_> {
    fn run(&mut self) -> Walked {
        for (index, made) in self.probe.run.moves.iter().enumerate() {
            self.now = index;
            // A search on a list may draw boards for its own ends.
            if self.task == Task::DisplayAll || matches!(made.action, Action::CheckList(_)) {
                self.follow(made)?;
            }
        }
        if self.probe.is_whole() {
            self.left.extend(self.path.drain(..).rev());
            self.judge_boards_left()?;
        }
        Ok(())
    }

    fn follow(&mut self, made: &Move) -> Walked {
        self.catch_up(made)?;
        let now = self.now;
        self.here_mut().last_move = now;
        match made.action {
            Action::Check(square) | Action::CheckList(square) => self.try_square(made, square),
            Action::Place(square) => self.place(made, square),
            Action::Remove(square) => self.remove(made, square),
            Action::Display { .. } => self.display(made),
        }
    }

    fn here(&self) -> &Node {
        self.path
            .last()
            .expect("the starting board stays on the path")
    }

    fn here_mut(&mut self) -> &mut Node {
        self.path
            .last_mut()
            .expect("the starting board stays on the path")
    }

    /// A finding about the present move, whose story starts with the setting.
    fn finding(&self, kind: Kind, story: impl AsRef<str>) -> Finding {
        let story = format!("{}, {}", self.probe.setting, story.as_ref());
        Finding::about(kind, self.probe)
            .at_move(self.now)
            .saying(story)
    }

    /// `board` or `list`.
    fn holder(&self) -> &'static str {
        if self.task == Task::DisplayAll {
            "board"
        } else {
            "list"
        }
    }
}

impl Finding {
    fn found(self) -> Walked {
        Err(Box::new(self))
    }
}
