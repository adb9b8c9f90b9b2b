//! Runs an answer's cases, and decides which pass.

use std::slice;

use cases::process::{Job, Limits, Run, Stop};
use cases::{Breach, Call, Case, Outcome, Style};
use course::Exercise;

use crate::Error;
use crate::program::Program;

/// A case with its right results, worked out once for a whole class.
#[derive(Debug)]
pub(crate) struct KnownCase {
    pub(crate) case: Case,
    pub(crate) hidden: bool,
    results: String,
}

/// One case, run and judged.
pub(crate) struct Trial<'a> {
    pub(crate) known: &'a KnownCase,
    pub(crate) run: Run,
    pub(crate) has_right_results: bool,
    /// Looked for only when the results are right.
    pub(crate) breach: Option<Breach>,
}

impl Trial<'_> {
    pub(crate) fn passed(&self) -> bool {
        self.has_right_results && self.breach.is_none()
    }
}

/// The visible cases and then the hidden ones, each with whether it is hidden.
pub(crate) fn all_cases(
    exercise: &Exercise,
    seed: Option<u64>,
) -> impl Iterator<Item = (Case, bool)> {
    let visible = exercise.cases().into_iter().map(|case| (case, false));
    let hidden = seed
        .into_iter()
        .flat_map(|seed| exercise.hidden_cases(seed));
    visible.chain(hidden.map(|case| (case, true)))
}

pub(crate) fn known_cases(exercise: &Exercise, seed: Option<u64>) -> Vec<KnownCase> {
    let know = |(case, hidden)| KnownCase {
        results: exercise.expected_results(&case),
        case,
        hidden,
    };
    all_cases(exercise, seed).map(know).collect()
}

pub(crate) fn try_cases<'a>(
    program: &Program,
    exercise: &Exercise,
    cases: &'a [KnownCase],
    limits: Limits,
) -> Result<Vec<Trial<'a>>, Error> {
    let mut trials = Vec::new();
    // An answer that was stopped on one size gets less patience from that size up.
    let mut smallest_stopped = usize::MAX;
    for known in cases {
        let calls = &known.case.calls;
        let mut allowance = limits.allowance(calls);
        if calls.iter().any(|call| call.size >= smallest_stopped) {
            allowance = allowance.shortened();
        }
        let job = Job {
            calls: calls.clone(),
            allowance,
            moves_to_trace: 0,
        };
        let run = program.run(exercise, &job)?;
        if run.stop.as_ref().is_some_and(Stop::is_a_limit) {
            smallest_stopped = smallest_stopped.min(calls[run.outcomes.len()].size);
        }
        let has_right_results = run.stop.is_none()
            && (exercise.suite.results)(calls, &run.outcomes, known.case.style) == known.results;
        let breach = has_right_results
            .then(|| known.case.breach(&run.outcomes))
            .flatten();
        trials.push(Trial {
            known,
            run,
            has_right_results,
            breach,
        });
    }
    Ok(trials)
}

/// The results of one call, in canonical form.
pub(crate) fn results_of(exercise: &Exercise, call: &Call, outcome: &Outcome) -> String {
    (exercise.suite.results)(
        slice::from_ref(call),
        slice::from_ref(outcome),
        Style::Lines,
    )
}
