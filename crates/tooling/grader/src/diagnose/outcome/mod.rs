//! Searches whose moves show no fault, and whose results are wrong all the same.

mod all_solutions;
mod first_solution;

use board::given::attack_on;
use board::{Attack, Queen};
use cases::process::Stop;
use cases::{Outcome, sorted};
use course::Task;

pub(super) use self::all_solutions::only_repeats;
pub(super) use self::first_solution::solution_passed_over;
use super::evidence::{Evidence, Probe};
use super::finding::Finding;
use super::source::CHECKS;
use crate::Kind;
use crate::judge::results_of;

pub(super) fn explain(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    let outcome = probe.outcome()?;
    if probe.run.moves.is_empty() && evidence.source.recursive_calls().is_empty() {
        return Some(no_search(evidence, probe));
    }
    match evidence.exercise.task {
        Task::ExtendList => first_solution::explain(evidence, probe, outcome),
        Task::DisplayAll | Task::CollectAll => all_solutions::explain(evidence, probe, outcome),
        _ => None,
    }
}

fn no_search(evidence: &Evidence, probe: &Probe) -> Finding {
    wrong_result(evidence, probe)
        .titled("there is no search yet")
        .saying("No square was checked, and no queen was placed.")
        .asking("start from the pseudocode above the function. What is its base case?")
}

/// The answer has checks in it, and never gets as far as one.
fn returns_at_once(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    let source = &evidence.source;
    let check = source.first(CHECKS)?;
    if !probe.run.moves.is_empty() {
        return None;
    }
    // The base case for a solution would have shown itself, with a display or with true.
    let says_true = probe.outcome()?.returned == Some(true);
    let is_silent = |&test: &u32| {
        let success = source.next(Some(test), &["display(", "true"]);
        success.is_none() || success > source.block_end(Some(test))
    };
    let mut tests = source.base_cases(Some(check));
    let test = tests.find(|test| says_true || is_silent(test));
    let finding = |kind| {
        Finding::about(kind, probe)
            .titled("the search ends before it starts")
            .saying(summary(evidence, probe) + " No square was checked.")
    };
    Some(match test {
        Some(_) => finding(Kind::BadBaseCase)
            .pointing(test, "is this true for the very first call?")
            .asking("for which calls should a base case apply?"),
        None => finding(Kind::WrongResult)
            .pointing(source.loop_around(Some(check)), "this makes no turn at all")
            .pointing(Some(check), "this is never reached")
            .asking("follow the very first call by hand. What keeps it from its first check?"),
    })
}

/// What is wrong with `queens` as a solution, if anything.
fn no_solution(evidence: &Evidence, probe: &Probe, queens: &[Queen]) -> Option<Finding> {
    let (source, size) = (&evidence.source, probe.call.size);
    let finding = |kind, fault: String| {
        let story = format!(
            "{}, this was given as a solution, but {fault}:",
            probe.setting
        );
        Finding::about(kind, probe)
            .saying(story)
            .showing(queens, &[])
    };
    if let Some(outside) = queens.iter().find(|it| it.row >= size || it.col >= size) {
        let finding = finding(Kind::OffByOne, format!("{outside} is off the board"))
            .pointing(
                source.loop_around(source.push(None)),
                "how far does this go?",
            )
            .asking("rows and columns count from 0. Which is the last?");
        return Some(finding);
    }
    if let Some((queen, attack)) = attack_among(queens) {
        let fault = format!("{queen} is not safe: {attack}");
        let refuses_nothing = queens.iter().all(|it| it.col == queen.col);
        return Some(if attack.line == board::Line::Row {
            finding(Kind::MissingUndo, fault)
                .pointing(source.push(None), "this queen stays in the list")
                .asking("what must be true of the list before the next column is tried?")
        } else if probe.checks().next().is_some()
            || (refuses_nothing && source.attack_test().is_none())
        {
            finding(Kind::UncheckedPlace, fault)
                .pointing(source.push(None), "this pushed her")
                .asking("is every queen checked before she is pushed, the last one too?")
        } else {
            finding(Kind::WrongAttackTest, fault)
                .pointing(source.attack_test(), "your own test allowed her")
                .asking(format!(
                    "which part of your own test looks along the {}, and does it know of all \
                     the queens?",
                    attack.line
                ))
        });
    }
    (queens.len() != size).then(|| {
        finding(
            Kind::BadBaseCase,
            format!("it has {} of its {size} queens", queens.len()),
        )
        .titled("a list counts as a solution before it is full")
        .pointing(source.base_case(None), "when is this true?")
        .asking("when a call starts, which rows have their queens? So when is the list full?")
    })
}

fn not_restored(evidence: &Evidence, probe: &Probe, outcome: &Outcome) -> Option<Finding> {
    let (before, after) = (&probe.call.queens, &outcome.queens);
    if before == after {
        return None;
    }
    let story = format!(
        "{}, the call was to leave the queens as it found them, but left this:",
        probe.setting
    );
    let finding = |kind| {
        Finding::about(kind, probe)
            .saying(&story)
            .showing(after, &[])
    };
    let source = &evidence.source;
    let Some([.., extra]) = after.strip_prefix(before.as_slice()) else {
        let finding = finding(Kind::WrongUndo)
            .titled("a queen that was given is taken away")
            .pointing(source.undo(), "this takes back more than was placed")
            .asking(
                "which queens did this call place? They are the only ones that it may take back.",
            );
        return Some(finding);
    };
    let place = probe.placements().filter(|it| it.1 == *extra).last();
    let finding = finding(Kind::MissingUndo)
        .pointing(
            place.map_or(source.push(None), |(made, _)| made.line),
            format!("this put a queen on {extra}"),
        )
        .asking(
            "follow every path from this line to the end of the call. Is she taken back on each?",
        );
    Some(finding)
}

/// The last resort: what was expected, and what came.
pub(super) fn wrong_result(evidence: &Evidence, probe: &Probe) -> Finding {
    let finding = Finding::about(Kind::WrongResult, probe).asking(
        "work through this call by hand with the pseudocode. Where does your code first do \
         something else?",
    );
    let Some(outcome) = probe.outcome() else {
        return finding.saying(summary(evidence, probe));
    };
    let (found, expected) = (solutions(outcome), solutions(&probe.expected));
    let finding = finding.saying(summary(evidence, probe));
    if let Some(missing) = expected.iter().find(|it| !found.contains(it)) {
        finding.saying("This one is missing:").showing(missing, &[])
    } else if let Some(extra) = found.iter().find(|it| !expected.contains(it)) {
        finding
            .saying("This one should not be there:")
            .showing(extra, &[])
    } else {
        finding
    }
}

/// What came of a wrong call, beside what should have.
pub(super) fn summary(evidence: &Evidence, probe: &Probe) -> String {
    let call = evidence.show(&probe.call);
    let Some(outcome) = probe.outcome() else {
        let stop = probe.run.stop.as_ref().unwrap_or(&Stop::Crashed);
        return format!("{call} {stop}.");
    };
    // Results in canonical form start with the call, and what it does in a few words.
    let gist = |outcome| {
        let results = results_of(evidence.exercise, &probe.call, outcome);
        let heading = results.lines().next().unwrap_or_default();
        heading
            .replacen(&call, "", 1)
            .trim_matches([' ', ':'])
            .to_string()
    };
    match (gist(outcome), gist(&probe.expected)) {
        (yours, right) if yours == right => {
            format!("{call} {yours}, but something in it is wrong.")
        }
        (yours, right) => format!("{call} {yours}. A right answer {right}."),
    }
}

/// The solutions that were displayed or stored, in order.
fn solutions(outcome: &Outcome) -> Vec<Vec<Queen>> {
    let mut all: Vec<Vec<Queen>> = match outcome.returned {
        None if outcome.solutions.is_empty() => outcome
            .displayed
            .iter()
            .map(|it| sorted(&it.queens))
            .collect(),
        _ => outcome.solutions.iter().map(|it| sorted(it)).collect(),
    };
    all.sort();
    all
}

/// Two queens that attack each other, in any list of an outcome.
pub(super) fn attacking_pair(outcome: &Outcome) -> Option<(Queen, Attack)> {
    outcome
        .solutions
        .iter()
        .chain([&outcome.queens])
        .find_map(|queens| attack_among(queens))
}

fn attack_among(queens: &[Queen]) -> Option<(Queen, Attack)> {
    let mut each = queens.iter().enumerate().take(1000);
    each.find_map(|(index, &queen)| Some((queen, attack_on(queen, &queens[..index])?)))
}
