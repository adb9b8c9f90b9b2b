//! Tries single edits, then pairs, then triples, each time from the sets that have come nearest.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};
use std::iter;

use cases::Call;
use cases::process::{Job, Limits, TraceLimit, Traced};
use course::{Exercise, Task};
use probe::trial::{Plan, Trial, fingerprint};

use super::edit::Edit;
use super::place::Fit;
use super::small_calls::{fuel, small_calls};
use super::sort::Sort;
use super::switches::{self, Switched};
use crate::lab::{Lab, Program};
use crate::mistake::Mistake;

/// The ticks to spend on pairs, and on triples.
const EFFORT: [usize; 2] = [14_000_000, 6_000_000];
/// How many sets are built on in one process. All of their winners are compared.
const BATCH: usize = 12;
/// An edit that keeps faulty code from running, and leaves it there, is worse than any other.
const COST_OF_SWITCHING_OFF: usize = 40;
/// Room for every trial of a batch.
const TRACE: TraceLimit = TraceLimit {
    moves: usize::MAX,
    bytes: 2 << 20,
};

/// What is to be repaired.
pub(crate) struct Request<'a> {
    pub exercise: &'static Exercise,
    /// The student's file as it is.
    pub source: &'a str,
    /// The calls that go wrong, the most telling first.
    pub wrong_calls: &'a [&'a Call],
    /// What the rules have found. Of two repairs, the one that goes with these is the better.
    pub suspects: &'a [Mistake],
    pub limits: Limits,
    pub lab: &'a dyn Lab,
}

/// Some edits by their numbers, and how they did.
type Tried = (Vec<usize>, Trial);

/// The sets of up to `most` edits that get all the small calls correct, the best first.
pub(super) fn passing_sets<'a>(
    request: &'a Request,
    switched: &'a Switched,
    most: usize,
) -> impl Iterator<Item = Vec<usize>> + 'a {
    let (calls, edits) = (
        small_calls(request.exercise, request.wrong_calls),
        &switched.edits,
    );
    let (results, task) = (request.exercise.suite.results, request.exercise.task);
    let expected = |call| fingerprint(results, call, &request.exercise.reference_outcome(call));
    let plan = Plan {
        switches: switches::switches(edits),
        expected: calls.iter().map(expected).collect(),
        fuel: calls.iter().map(|call| fuel(task, call)).collect(),
        extras: (1..edits.len()).collect(),
        bases: Vec::new(),
        // One call of an attack test says little.
        most_wrong: if task == Task::TestSquare { 8 } else { 1 },
    };
    let mut job = Job::untraced(&calls, request.limits.hidden_allowance());
    job.trace = TRACE;
    let mut search = Search {
        request,
        program: switched.program,
        costs: edits.iter().map(|it| cost(request, it)).collect(),
        edits,
        job,
        plan,
        size: 1,
        effort: 0,
        due: VecDeque::from([Vec::new()]),
        tried: Vec::new(),
        behaviours: HashSet::new(),
        branches: 0,
    };
    iter::from_fn(move || search.next_batch(most)).flatten()
}

/// Low for an edit that a teacher would make: a usual one, at a place where a rule has seen a
/// fault.
fn cost(request: &Request, edit: &Edit) -> usize {
    let place = edit.place();
    let fit = |mistake: &Mistake| match place.fit(mistake) {
        Some(Fit::FirstSpan) if place.sort.fixes(mistake.kind) => 0,
        Some(Fit::SecondSpan) if place.sort.fixes(mistake.kind) => 7,
        // It belongs at the start of the search, wherever the `static` is.
        Some(Fit::Kind) if place.sort == Sort::Reset => 0,
        Some(Fit::FirstSpan | Fit::SecondSpan) => 12,
        _ => 16,
    };
    edit.sort as usize + request.suspects.iter().map(fit).min().unwrap_or(0)
}

struct Search<'a> {
    request: &'a Request<'a>,
    program: Program,
    edits: &'a [Edit<'a>],
    costs: Vec<usize>,
    job: Job,
    plan: Plan,
    /// The number of edits in the sets that are being tried.
    size: usize,
    /// The ticks spent on sets of that size.
    effort: usize,
    /// The smaller sets that are still to be built on.
    due: VecDeque<Vec<usize>>,
    /// The sets of this size that have failed.
    tried: Vec<Tried>,
    /// Of two sets that do the same, the second is built on last, if at all.
    behaviours: HashSet<usize>,
    /// The branches that the answer comes into as it is.
    branches: usize,
}

impl Search<'_> {
    /// The winners of the next batch, or `None` when the effort is spent.
    fn next_batch(&mut self, most: usize) -> Option<Vec<Vec<usize>>> {
        if self.due.is_empty() || (self.size > 1 && self.effort > EFFORT[self.size - 2]) {
            let mut tried = std::mem::take(&mut self.tried);
            tried.sort_by_key(|(set, trial)| {
                (
                    Reverse((trial.correct_calls, trial.nearness)),
                    self.cost(set),
                )
            });
            let is_new = |(_, trial): &Tried| self.behaviours.insert(trial.behaviour);
            let (new, alike): (Vec<Tried>, Vec<Tried>) = tried.into_iter().partition(is_new);
            let alike = alike.into_iter().filter(|_| self.size == 1);
            self.due = new.into_iter().chain(alike).map(|(set, _)| set).collect();
            (self.size, self.effort) = (self.size + 1, 0);
            self.plan.extras = (1..self.edits.len()).collect();
        }
        if self.size > most || self.due.is_empty() {
            return None;
        }
        self.plan.bases = self.due.drain(..BATCH.min(self.due.len())).collect();
        let mut winners = Vec::new();
        for trial in self.run() {
            self.effort += trial.effort;
            let (base, passes) = (
                &self.plan.bases[trial.base],
                trial.correct_calls == self.job.calls.len(),
            );
            if trial.extra == 0 {
                // If the answer passes as it is, what is wrong with it can't be seen from here.
                if passes && base.is_empty() {
                    return None;
                }
                self.behaviours.insert(trial.behaviour);
                self.branches |= if base.is_empty() { trial.branches } else { 0 };
            } else if !base
                .iter()
                .any(|&it| self.edits[it].clashes_with(&self.edits[trial.extra]))
            {
                let mut set = [&base[..], &[trial.extra]].concat();
                set.sort();
                match passes {
                    true => winners.push((set, trial.branches)),
                    false => self.tried.push((set, trial)),
                }
            }
        }
        if self.size == 2 {
            // Every pair with one of these has now been tried.
            self.plan
                .extras
                .retain(|&extra| !self.plan.bases.contains(&vec![extra]));
        }
        Some(self.ranked(winners))
    }

    fn cost(&self, set: &[usize]) -> usize {
        set.iter().map(|&it| self.costs[it]).sum()
    }

    /// The sets that pass, each given with the branches that it comes into, the best first.
    fn ranked(&self, mut winners: Vec<(Vec<usize>, usize)>) -> Vec<Vec<usize>> {
        winners.sort_by_key(|(set, branches)| {
            // A branch may rightly go when code is deleted, or when what it was there for is gone.
            let may_lose_one = set.iter().any(|&it| {
                matches!(
                    self.edits[it].sort,
                    Sort::Delete | Sort::DropCondition | Sort::Reset
                )
            });
            let switches_off = self.branches & !branches != 0 && !may_lose_one;
            (
                self.cost(set)
                    + if switches_off {
                        COST_OF_SWITCHING_OFF
                    } else {
                        0
                    },
                set.clone(),
            )
        });
        winners.dedup();
        winners.into_iter().map(|(set, _)| set).collect()
    }

    /// Runs the plan. An edit that brings the process down costs only itself, or else its base.
    fn run(&mut self) -> Vec<Trial> {
        let (mut trials, mut plan, mut done) = (Vec::new(), self.plan.clone(), 0);
        for _ in 0..BATCH {
            let run = self
                .request
                .lab
                .run(Some(self.program), &self.job, Some(&plan));
            let notes = run.trace.iter().filter_map(|traced| match traced {
                Traced::Note(note) => Trial::from_note(note),
                Traced::Move(_) => None,
            });
            let new = Vec::from_iter(
                notes.filter(|it| it.base < plan.bases.len() && it.extra < self.edits.len()),
            );
            trials.extend(new.iter().map(|&it| Trial {
                base: it.base + done,
                ..it
            }));
            // A base is reported alone when it starts, and again when it is done.
            let finished = new.iter().filter(|it| it.extra == 0).count() / 2;
            match new.last() {
                Some(last) if self.size == 1 && finished == 0 => {
                    let culprit = plan.extras.iter().position(|&it| it > last.extra);
                    plan.extras
                        .drain(..culprit.map_or(plan.extras.len(), |at| at + 1));
                }
                Some(_) if finished + 1 < plan.bases.len() => {
                    done += plan.bases.drain(..=finished).count()
                }
                _ => break,
            }
        }
        trials
    }
}
