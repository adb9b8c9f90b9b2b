//! Searches whose moves show no fault, and whose results are wrong all the same.

use board::given::attack_on;
use board::{Action, Attack, Queen};
use cases::{Outcome, list_of, sorted};
use course::Task;

use super::evidence::{Evidence, Probe};
use super::finding::Finding;
use crate::Kind;
use crate::judge::results_of;

const MOST_RESULT_LINES: usize = 8;

pub(super) fn explain(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    let outcome = probe.outcome()?;
    if probe.run.moves.is_empty() && evidence.source.recursive_calls().is_empty() {
        return Some(no_search(evidence, probe));
    }
    match evidence.exercise.task {
        Task::ExtendList => first_solution(evidence, probe, outcome),
        Task::DisplayAll | Task::CollectAll => all_solutions(evidence, probe, outcome),
        _ => None,
    }
}

fn no_search(evidence: &Evidence, probe: &Probe) -> Finding {
    wrong_result(evidence, probe)
        .titled("there is no search yet")
        .saying("No square was checked, and no queen was placed.")
        .asking("start from the pseudocode above the function. What is its base case?")
}

fn all_solutions(evidence: &Evidence, probe: &Probe, outcome: &Outcome) -> Option<Finding> {
    let (source, setting) = (&evidence.source, &probe.setting);
    let (found, expected) = (solutions(outcome), solutions(&probe.expected));
    if let Some(finding) = found
        .iter()
        .find_map(|queens| no_solution(evidence, probe, queens))
    {
        return Some(finding);
    }
    if let Some(twice) = found.windows(2).find(|two| two[0] == two[1]) {
        let times = found.iter().filter(|it| **it == twice[0]).count();
        let mut displays = probe.run.moves.iter().enumerate().filter(|(_, made)| {
            matches!(made.action, Action::Display { .. }) && sorted(&made.queens) == twice[0]
        });
        let finding = Finding::about(Kind::RepeatedWork, probe)
            .at_move(
                displays
                    .nth(1)
                    .map_or(probe.run.moves.len().saturating_sub(1), |it| it.0),
            )
            .saying(format!("{setting}, this solution came {times} times:"))
            .showing(&twice[0], &[])
            .pointing(
                source
                    .recursive_calls()
                    .get(1..)
                    .and_then(|it| it.last().copied()),
                "does other code cover the same squares?",
            )
            .pointing(
                source.first(&[".display(", "solutions.push("]),
                "this is reached more than once for it",
            )
            .asking(
                "by how many ways can your code reach the same board? Each square needs trying \
                 once.",
            );
        return Some(finding);
    }
    if let Some(missing) = expected.iter().find(|it| !found.contains(it)) {
        return missing_solution(evidence, probe, missing);
    }
    if found != expected {
        return None;
    }
    not_restored(evidence, probe, outcome).or_else(|| wrong_return(evidence, probe, outcome))
}

fn missing_solution(evidence: &Evidence, probe: &Probe, missing: &[Queen]) -> Option<Finding> {
    let (source, setting) = (&evidence.source, &probe.setting);
    let finding = |kind, story: &str| {
        Finding::about(kind, probe)
            .saying(format!("{setting}, {story}"))
            .showing(missing, &[])
    };
    if probe.call.solutions.iter().any(|it| it == missing) {
        let finding = finding(
            Kind::WrongResult,
            "this solution was in `solutions` before the call, and is gone after it:",
        )
        .titled("earlier solutions are lost")
        .pointing(
            source.first(&["solutions.clear(", "*solutions ="]),
            "this throws them away",
        )
        .asking("who else may have put something in `solutions`?");
        return Some(finding);
    }
    let is_list = evidence.exercise.task == Task::CollectAll;
    let base_stores = || {
        evidence
            .probe_base_case()
            .outcome()
            .is_some_and(|it| !it.solutions.is_empty())
    };
    if is_list && !base_stores() {
        let finding = finding(
            Kind::BadBaseCase,
            "this solution was not stored, and nor is a list that is full from the start:",
        )
        .titled("a full list is never stored")
        .pointing(source.base_case(None), "what happens here for a full list?")
        .asking("which call has a whole solution in its hands, and where should a copy go?");
        return Some(finding);
    }
    if is_list && probe.first_full_list().is_some() {
        let finding = finding(
            Kind::ResultDropped,
            "the search reached this solution, but it is not in `solutions` afterwards:",
        )
        .pointing(
            source.recursive_call(None),
            "where do this call's solutions go?",
        )
        .asking("is the list that the deeper calls append to the one that your caller gave you?");
        return Some(finding);
    }
    returns_at_once(evidence, probe)
}

/// The answer has checks in it, and never gets as far as one.
fn returns_at_once(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    let check = evidence.source.first(&["is_valid(", "can_place("]);
    let base_case = evidence.source.base_case(check);
    (probe.run.moves.is_empty() && check.is_some() && base_case.is_some()).then(|| {
        Finding::about(Kind::BadBaseCase, probe)
            .titled("the search ends before it starts")
            .saying(summary(evidence, probe) + " No square was checked.")
            .pointing(base_case, "is this true for the very first call?")
            .asking("for which calls should a base case apply?")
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
        return Some(match attack.line == board::Line::Row {
            true => finding(Kind::MissingUndo, fault)
                .pointing(source.push(None), "this queen stays in the list")
                .asking("what must be true of the list before the next column is tried?"),
            false if probe.checks().next().is_some() => finding(Kind::UncheckedPlace, fault)
                .pointing(source.push(None), "this pushed her")
                .asking("is every queen checked before she is pushed, the last one too?"),
            false => finding(Kind::WrongAttackTest, fault).asking(format!(
                "which part of your own test looks along the {}, and does it know of all the \
                 queens?",
                attack.line
            )),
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

fn first_solution(evidence: &Evidence, probe: &Probe, outcome: &Outcome) -> Option<Finding> {
    let (source, setting) = (&evidence.source, &probe.setting);
    if outcome.returned == Some(false) {
        if probe.expected.returned == Some(false) {
            return not_restored(evidence, probe, outcome);
        }
        return solution_passed_over(evidence, probe).or_else(|| returns_at_once(evidence, probe));
    }
    let is_full = outcome.queens.len() >= probe.call.size;
    if is_full || attack_among(&outcome.queens).is_some() {
        return no_solution(evidence, probe, &outcome.queens);
    }
    let left = list_of(&outcome.queens);
    let base_keeps_list = || {
        evidence
            .probe_base_case()
            .outcome()
            .is_some_and(|it| it.queens.len() == 4)
    };
    let Some((index, solution)) = probe.first_full_list() else {
        if probe.run.moves.is_empty() && outcome.queens.len() + 1 == probe.call.size {
            return no_solution(evidence, probe, &outcome.queens);
        }
        if !base_keeps_list() || (probe.run.moves.is_empty() && outcome.queens.is_empty()) {
            return returns_at_once(evidence, probe);
        }
        let finding = Finding::about(Kind::ResultDropped, probe)
            .titled("it returns true without a solution")
            .saying(format!(
                "{setting}, the search found no solution, yet returned true with this list:"
            ))
            .showing(&outcome.queens, &[])
            .pointing(
                source.recursive_call(None),
                "what becomes of this call's answer?",
            )
            .asking(
                "a safe square may still lead to a dead end. What are the only two reasons to \
                 return true?",
            );
        return Some(finding);
    };
    let story = format!(
        "{setting}, the search reached this solution and returned true, but left the list as \
         {left}:"
    );
    let finding = |kind| {
        Finding::about(kind, probe)
            .at_move(index)
            .saying(&story)
            .showing(&solution, &[])
    };
    Some(match source.undo() {
        Some(undo) => finding(Kind::WrongUndo)
            .titled("queens are taken back after a success")
            .pointing(Some(undo), "this also runs when the call succeeded")
            .asking(
                "how does your caller get to see the solution? When, and only when, should a \
                 queen be popped?",
            ),
        None => finding(Kind::ResultDropped)
            .pointing(source.recursive_call(None), "this call fills a copy")
            .asking("how does the finished list get back into `queens`?"),
    })
}

/// The search for one solution reached it, and did not stop with `true`.
pub(super) fn solution_passed_over(evidence: &Evidence, probe: &Probe) -> Option<Finding> {
    let is_full_already = probe.call.queens.len() == probe.call.size;
    let given = is_full_already.then(|| (0, probe.call.queens.clone()));
    let base_is_wrong = evidence
        .probe_base_case()
        .outcome()
        .is_none_or(|it| it.returned != Some(true));
    let unseen =
        (probe.run.moves.is_empty() && base_is_wrong).then(|| (0, probe.expected.queens.clone()));
    let (index, solution) = probe.first_full_list().or(given).or(unseen)?;
    let story = format!(
        "{}, the search reached this solution, but did not end there with true:",
        probe.setting
    );
    let finding = |kind| {
        Finding::about(kind, probe)
            .at_move(index)
            .saying(&story)
            .showing(&solution, &[])
    };
    let source = &evidence.source;
    Some(match base_is_wrong {
        true => finding(Kind::BadBaseCase)
            .titled("a full list does not count as a success")
            .pointing(
                source.base_case(None),
                "what is returned here for a full list?",
            )
            .asking("what should a call return when there is no row left to fill?"),
        false => finding(Kind::ResultDropped)
            .pointing(source.recursive_call(None), "this call returned true")
            .asking(
                "the recursive call tells you whether the queen led to a solution. What should a \
                 true make you do at once?",
            ),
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
    let place = probe
        .run
        .moves
        .iter()
        .rfind(|made| made.action == Action::Place(*extra));
    let finding = finding(Kind::MissingUndo)
        .pointing(
            place.map_or(source.push(None), |made| made.line),
            format!("this put a queen on {extra}"),
        )
        .asking(
            "follow every path from this line to the end of the call. Is she taken back on each?",
        );
    Some(finding)
}

fn wrong_return(evidence: &Evidence, probe: &Probe, outcome: &Outcome) -> Option<Finding> {
    let expected = probe
        .expected
        .returned
        .filter(|&it| outcome.returned != Some(it))?;
    let found = if expected {
        "found a solution"
    } else {
        "found no solution of its own"
    };
    let story = format!(
        "{}, the call {found}, but returned {}.",
        probe.setting, !expected
    );
    let source = &evidence.source;
    if evidence
        .probe_base_case()
        .outcome()
        .is_some_and(|it| it.returned == Some(false))
    {
        let finding = Finding::about(Kind::BadBaseCase, probe)
            .titled("a full list does not count as a success")
            .saying(story)
            .pointing(
                source.base_case(None),
                "what is returned here for a full list?",
            )
            .asking("the call that stores a solution has found one. What should it return?");
        return Some(finding);
    }
    let finding = Finding::about(Kind::ResultDropped, probe)
        .titled("the returned value does not say what was found")
        .saying(story)
        .pointing(
            source.last(&["solutions.is_empty()", "solutions.len()"]),
            "`solutions` may hold earlier finds",
        )
        .pointing(
            source.recursive_call(None),
            "what becomes of this call's answer?",
        )
        .asking(
            "the answer is true if any one of your recursive calls said true, and only then. How \
             do you keep track of that?",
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
    let outcome = match (probe.outcome(), &probe.run.stop) {
        (Some(outcome), _) => outcome,
        (None, Some(stop)) => return format!("{call} {stop}."),
        (None, None) => return format!("{call} did not return."),
    };
    let text = |outcome| results_of(evidence.exercise, &probe.call, outcome);
    let (yours, right) = (text(outcome), text(&probe.expected));
    let heading = |text: &str| {
        text.lines()
            .next()
            .unwrap_or_default()
            .replacen(&call, "", 1)
            .trim_matches([' ', ':'])
            .to_string()
    };
    if heading(&yours) != heading(&right) {
        return format!(
            "{call} {}, where a right answer {}.",
            heading(&yours),
            heading(&right)
        );
    }
    if !solutions(outcome).is_empty() || yours == right {
        return format!("{call} gives something else than a right answer does.");
    }
    let start = |text: &str| {
        text.lines()
            .take(MOST_RESULT_LINES)
            .collect::<Vec<_>>()
            .join("\n")
    };
    format!("Yours:\n{}\nRight:\n{}", start(&yours), start(&right))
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
