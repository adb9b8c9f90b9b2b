//! Mistakes in the exercise that asks whether a square is safe.

use board::given::attack_on;
use board::{Line, Queen};
use cases::{Call, Rule};

use super::evidence::{Evidence, Probe, WrongCall};
use super::finding::Finding;
use super::stop;
use crate::Kind;

pub(super) fn uses_the_given_test(evidence: &Evidence) -> Option<Finding> {
    let trial = evidence.breaking(Rule::WorkUnaided)?;
    let probe = evidence.probe(&trial.known.case.calls[trial.breach.as_ref()?.call]);
    let line = probe.run.moves.first().and_then(|made| made.line);
    let finding = Finding::about(Kind::WrongResult, &probe)
        .titled("the given attack test is used")
        .saying(
            "`board::given` is there for the other exercises. Here, writing the test is the task.",
        )
        .pointing(
            line.or(evidence.source.first(&["given::", "attack_on("])),
            "this asks the given test",
        )
        .asking("what is true of the rows and columns of two squares that attack each other?");
    Some(finding)
}

/// `smallest` is the first of `wrong_calls`.
pub(super) fn explain(evidence: &Evidence, wrong_calls: &[WrongCall], smallest: &Probe) -> Finding {
    let source = &evidence.source;
    let reach = |call: &Call| {
        let squares = call
            .queens
            .iter()
            .copied()
            .chain([Queen::new(call.row, call.col)]);
        squares.map(|it| it.row.max(it.col)).max().unwrap_or(0)
    };
    let is_right_for_chess = wrong_calls.iter().all(|wrong| reach(wrong.call) >= 8);
    let stop = stop::explain(evidence, smallest);
    if is_right_for_chess
        && stop.as_ref().is_none_or(|it| it.kind() != Kind::Underflow)
        && source.first(&[" as i8", " as u8"]).is_none()
    {
        let literal = [8, 7, 15, 16, 64]
            .into_iter()
            .find_map(|it| source.literal(it));
        let result = match smallest.outcome().and_then(|it| it.returned) {
            Some(returned) => format!("returns {returned}, and not {}", !returned),
            None => "does not return".to_string(),
        };
        let call = evidence.show(&smallest.call);
        return Finding::about(Kind::HardCoded, smallest)
            .titled("a largest size is built in")
            .saying(format!(
                "Every answer is right on a chess board, but {call} {result}."
            ))
            .pointing(literal, "this number limits the board")
            .asking("the function is not told the size of the board. Does it need to know?");
    }
    if let Some(finding) = stop {
        return finding;
    }

    let Call {
        row, col, queens, ..
    } = &smallest.call;
    let square = Queen::new(*row, *col);
    let call = evidence.show(&smallest.call);
    let finding = |story: String| {
        let size = (reach(&smallest.call) + 1).max(4);
        Finding::about(Kind::WrongAttackTest, smallest)
            .saying(story)
            .showing_on(size, queens, &[square])
    };
    let diagonal_test = source.first(&["abs", " - ", " + "]);
    let first_test = source.first(&[".row", ".col"]);
    let is_blind = always_says(evidence, true, true);
    let is_inverted = is_blind && always_says(evidence, false, false);
    let Some(attack) = attack_on(square, queens) else {
        let help = match queens.len() {
            0 => "with no queens in the list, who could attack the square?",
            _ => {
                "work through your test with these numbers. Which part objects, and what was it \
                 meant to catch?"
            }
        };
        let finding = finding(format!(
            "{call} returns false, but no queen attacks {square}:"
        ));
        if is_inverted {
            return inverted(evidence, finding);
        }
        return finding
            .titled("a safe square is refused")
            .pointing(
                diagonal_test.filter(|_| !queens.is_empty()).or(first_test),
                "the test is here",
            )
            .asking(help);
    };

    let finding = finding(format!("{call} returns true, but {attack}:"));
    if is_inverted {
        return inverted(evidence, finding);
    }
    if is_blind {
        return finding
            .titled("no attack by the first queen is seen")
            .pointing(
                source.first_loop().or(first_test),
                "does she get her say here?",
            )
            .asking("is every queen looked at, and what do you return when one of them attacks?");
    }
    if queens.len() > 1 {
        let place = queens
            .iter()
            .position(|&it| it == attack.queen)
            .unwrap_or(0)
            + 1;
        return finding
            .titled("an attacker is missed among other queens")
            .saying(format!(
                "Your test is right for one queen alone. She is number {place} of {} in this list.",
                queens.len()
            ))
            .pointing(
                source.first_loop().or(first_test),
                "does each queen get her say here?",
            )
            .asking(
                "one attacker is enough for false. How many queens must you have seen before you \
                 may say true?",
            );
    }
    let (line, help) = match attack.line {
        _ if attack.queen == square => (
            first_test,
            "a queen stands on the square itself. Does she share its row?",
        ),
        Line::Row => (
            source.comparison(first_test),
            "which part of your test compares the rows?",
        ),
        Line::Column => (
            source.comparison(source.first(&[".col"]).or(first_test)),
            "which part of your test compares the columns?",
        ),
        Line::Rising | Line::Falling => (
            diagonal_test.or(first_test),
            "how far apart are these two in rows, and how far in columns? Does your test see that \
             in all four directions, and at any distance?",
        ),
    };
    finding
        .titled(format!("an attack along the {} is missed", attack.line))
        .pointing(line, "the test is here")
        .asking(help)
}

fn inverted(evidence: &Evidence, finding: Finding) -> Finding {
    let decision = evidence.source.first(&["if ", ".any(", ".all("]);
    finding
        .titled("true and false are the wrong way round")
        .pointing(
            decision.or(evidence.source.attack_test()),
            "the decision is made here",
        )
        .asking("true means that the square is safe. What should one attacker make you return?")
}

/// Whether the answer is `value` whenever a lone queen attacks the square, or whenever she doesn't.
fn always_says(evidence: &Evidence, value: bool, is_attacked: bool) -> bool {
    let trials = evidence.trials.iter();
    let mut made = trials.flat_map(|it| it.known.case.calls.iter().zip(&it.run.outcomes));
    evidence.trials.iter().all(|it| it.run.stop.is_none())
        && made.all(|(call, outcome)| {
            let attack = attack_on(Queen::new(call.row, call.col), &call.queens);
            call.queens.len() != 1
                || attack.is_some() != is_attacked
                || outcome.returned == Some(value)
        })
}
