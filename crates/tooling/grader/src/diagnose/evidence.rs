//! What is known about a failed answer, and the means to find out more.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::slice;

use board::{Action, Queen};
use cases::process::{Job, Limits, Move, Run, Stop};
use cases::{Call, Invariant, Outcome, Rule};
use course::{Exercise, Task};

use super::source::Source;
use crate::Error;
use crate::compile::Answer;
use crate::judge::{Trial, results_of};
use crate::program::Program;

/// A whole search of size 6, with room for waste.
const MOVES_TO_TRACE: usize = 3000;

pub(super) struct Evidence<'a> {
    pub(super) exercise: &'static Exercise,
    pub(super) source: Source<'a>,
    /// The visible cases only, so that no diagnosis can give a hidden one away.
    pub(super) trials: Vec<&'a Trial<'a>>,
    program: &'a Program,
    limits: Limits,
    probes: RefCell<HashMap<Call, Rc<Probe>>>,
    fault: RefCell<Option<Error>>,
}

/// A call that went wrong in one of the cases.
pub(super) struct WrongCall<'a> {
    pub(super) call: &'a Call,
    /// The call before it in the same process.
    pub(super) previous: Option<&'a Call>,
    pub(super) trial: &'a Trial<'a>,
    /// Whether a limit ended it.
    pub(super) was_stopped: bool,
}

/// One call, made alone with its moves traced.
pub(super) struct Probe {
    pub(super) call: Call,
    pub(super) run: Run,
    pub(super) expected: Outcome,
    pub(super) is_right: bool,
    /// The start of a sentence about it.
    pub(super) setting: String,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(
        program: &'a Program,
        (exercise, file): Answer<'a>,
        trials: &'a [Trial<'a>],
        limits: Limits,
    ) -> Evidence<'a> {
        Evidence {
            exercise,
            source: Source::new(&file.text),
            trials: trials.iter().filter(|trial| !trial.known.hidden).collect(),
            program,
            limits,
            probes: RefCell::default(),
            fault: RefCell::default(),
        }
    }

    /// The calls that went wrong, the most telling first.
    pub(super) fn wrong_calls(&self) -> Vec<WrongCall<'a>> {
        let mut wrong: Vec<WrongCall> = Vec::new();
        for &trial in self.trials.iter().filter(|trial| !trial.passed()) {
            let (calls, run) = (&trial.known.case.calls, &trial.run);
            for (index, call) in calls.iter().enumerate().take(run.outcomes.len() + 1) {
                let outcome = run.outcomes.get(index);
                if !outcome.is_some_and(|outcome| self.is_right(call, outcome)) {
                    wrong.push(WrongCall {
                        call,
                        previous: calls[..index].last(),
                        trial,
                        was_stopped: outcome.is_none()
                            && run.stop.as_ref().is_some_and(Stop::is_a_limit),
                    });
                }
            }
        }
        // Size 4 is the smallest on which a search both backtracks and succeeds.
        wrong.sort_by_key(|WrongCall { call, .. }| {
            let is_trivial = match self.exercise.task {
                Task::TestSquare => call.queens.contains(&Queen::new(call.row, call.col)),
                _ => call.size < 4,
            };
            (
                is_trivial,
                call.queens.len().min(2),
                call.size,
                call.row + call.col,
            )
        });
        let mut seen = HashSet::new();
        wrong.retain(|it| seen.insert(it.call));
        wrong
    }

    /// Whether the results are right, along with every rule that one call can show.
    pub(super) fn is_right(&self, call: &Call, outcome: &Outcome) -> bool {
        let expected = self.exercise.reference_outcome(call);
        let mut invariants = self.trials.iter().flat_map(|it| &it.known.case.invariants);
        results_of(self.exercise, call, outcome) == results_of(self.exercise, call, &expected)
            && invariants.all(|it| {
                it.breach(slice::from_ref(call), slice::from_ref(outcome))
                    .is_none()
            })
    }

    /// Whether the next row is to be a call.
    pub(super) fn forbids_loops(&self) -> bool {
        let mut invariants = self.trials.iter().flat_map(|it| &it.known.case.invariants);
        invariants.any(|&it| it == Invariant::RecursesOverRows)
    }

    /// The first visible case that has the right results but breaks `rule`.
    pub(super) fn breaking(&self, rule: Rule) -> Option<&Trial<'a>> {
        let breaks = |trial: &&Trial| trial.breach.as_ref().is_some_and(|it| it.rule == rule);
        self.trials.iter().copied().find(breaks)
    }

    /// Makes `call` alone. A failure to do so is kept for [`Evidence::into_fault`].
    pub(super) fn probe(&self, call: &Call) -> Rc<Probe> {
        if let Some(probe) = self.probes.borrow().get(call) {
            return Rc::clone(probe);
        }
        let job = Job {
            calls: vec![call.clone()],
            allowance: self.limits.allowance(slice::from_ref(call)),
            moves_to_trace: MOVES_TO_TRACE,
        };
        let run = self
            .program
            .run(self.exercise, &job)
            .unwrap_or_else(|fault| {
                self.fault.replace(Some(fault));
                Run {
                    stop: Some(Stop::Crashed),
                    ..Run::default()
                }
            });
        let probe = Rc::new(Probe {
            call: call.clone(),
            expected: self.exercise.reference_outcome(call),
            is_right: run
                .outcomes
                .first()
                .is_some_and(|it| self.is_right(call, it)),
            setting: match *call == Call::empty(call.size) && self.exercise.task != Task::TestSquare
            {
                true => format!("On a {0} x {0} board", call.size),
                false => format!("In {}", self.show(call)),
            },
            run,
        });
        self.probes
            .borrow_mut()
            .insert(call.clone(), Rc::clone(&probe));
        probe
    }

    /// A call whose list is full already, which runs the base case and nothing else.
    pub(super) fn probe_base_case(&self) -> Rc<Probe> {
        self.probe(&Call::after(4, &[1, 3, 0, 2]))
    }

    pub(super) fn show(&self, call: &Call) -> String {
        (self.exercise.suite.show_call)(call)
    }

    pub(super) fn into_fault(self) -> Result<(), Error> {
        self.fault.into_inner().map_or(Ok(()), Err)
    }
}

impl Probe {
    /// What the call returned, unless it was stopped.
    pub(super) fn outcome(&self) -> Option<&Outcome> {
        self.run.outcomes.first()
    }

    /// Whether the call returned, and all of its moves are in the trace.
    pub(super) fn is_whole(&self) -> bool {
        self.outcome().is_some() && self.run.moves.len() < MOVES_TO_TRACE
    }

    /// Each check, and the square that it was about.
    pub(super) fn checks(&self) -> impl Iterator<Item = (&Move, Queen)> {
        self.run
            .moves
            .iter()
            .filter_map(|made| Some((made, checked_square(made)?)))
    }

    /// Each placement on a board, and its square.
    pub(super) fn placements(&self) -> impl Iterator<Item = (&Move, Queen)> {
        self.run.moves.iter().filter_map(|made| match made.action {
            Action::Place(square) => Some((made, square)),
            _ => None,
        })
    }

    /// The first check that makes a list complete, and the solution that it makes.
    pub(super) fn first_full_list(&self) -> Option<(usize, Vec<Queen>)> {
        self.run.moves.iter().enumerate().find_map(|(index, made)| {
            let square = checked_square(made).filter(|_| made.allowed)?;
            let queens = [&made.queens[..], &[square]].concat();
            (queens.len() == self.call.size).then_some((index, queens))
        })
    }
}

pub(super) fn checked_square(made: &Move) -> Option<Queen> {
    match made.action {
        Action::Check(square) | Action::CheckList(square) => Some(square),
        _ => None,
    }
}
