//! From a failed answer to its mistakes.

use cases::process::Limits;
use course::Exercise;

use crate::facts::{Facts, Verdict};
use crate::kind::Kind;
use crate::lab::{Lab, Purpose};
use crate::mistake::Mistake;
use crate::rules::{self, Rules};
use crate::syntax::Code;
use crate::watch::{Detail, Search, WatchedCopy};

/// A further failing call seldom shows what the first few don't.
const MOST_WITNESSES: usize = 3;

/// The first mistake to fix in an answer that has these `verdicts`, of which some may have passed.
pub fn diagnose(
    exercise: &'static Exercise,
    source: &str,
    verdicts: &[Verdict],
    limits: Limits,
    lab: &dyn Lab,
) -> Mistake {
    if verdicts
        .iter()
        .all(|it| it.wrong_calls.is_empty() && it.breach.is_none())
    {
        return only_hidden_cases_fail();
    }
    // With no tree there are no lines, but the failing call can still be shown.
    let code = Code::parse(exercise, source).or_else(|_| Code::parse(exercise, ""));
    let code = code.expect("an empty file is Rust");
    let copy = WatchedCopy::of(&code, Detail::Everything);
    let watched =
        (!copy.probes.is_empty()).then(|| lab.build(&copy.rewritten.text, Purpose::Watch));
    let facts = Facts {
        exercise,
        code: &code,
        copy: &copy,
        watched: watched.and_then(Result::ok),
        verdicts,
        limits,
        lab,
    };
    mistakes(&facts).swap_remove(0)
}

/// All that the rules find, the first to fix first. The last only shows a failing call.
pub(crate) fn mistakes(facts: &Facts) -> Vec<Mistake> {
    let rules = rules::for_task(facts.exercise.task);
    let wrong_calls = facts.wrong_calls();
    let calls = wrong_calls.iter().map(|it| it.call);
    let mut calls = calls.chain(facts.broken_rule().map(|(_, call)| call));
    let first = facts.watch(calls.next().expect("some case has failed"));

    let mut found = Vec::from_iter(
        rules
            .on_the_answer
            .iter()
            .filter_map(|rule| rule(facts, &first)),
    );
    if !facts.is_right(&first) {
        found.extend(in_one_run(&rules, &first));
    }
    for call in calls.take(MOST_WITNESSES - 1) {
        if found.is_empty() {
            found = in_one_run(&rules, &facts.watch(call));
        }
    }
    found.push(rules::failing_call(&first));
    found
}

/// The earliest mistake comes first, since all that follows it may be its fault.
pub(crate) fn in_one_run(rules: &Rules, search: &Search) -> Vec<Mistake> {
    let is_watched = search.frames.len() > 1;
    let rules = rules.on_a_run.iter().filter(|_| is_watched);
    let mut found = Vec::from_iter(rules.filter_map(|rule| rule(search)));
    found.extend(rules::stopped(search));
    found.sort_by_key(|mistake| mistake.moment.as_ref().map(|it| it.step));
    found
}

fn only_hidden_cases_fail() -> Mistake {
    Mistake::new(Kind::WrongResult)
        .titled("a hidden case fails")
        .saying("Every case that you can see passes, but not every hidden one.")
        .asking(
            "hidden cases follow the rules in the comment above the function. Does your answer \
             rely on anything that the comment doesn't promise, such as a largest size?",
        )
}
