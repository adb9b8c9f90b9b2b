//! Exercises whose own lesson knows their mistakes.

use course::tutor::{self, Failure, Mistake, Tutor};

use super::evidence::{Evidence, Probe};
use super::finding::Finding;
use super::{outcome, stop};
use crate::Kind;

/// Shows `tutor` the smallest call that went wrong, or else the first that broke a rule.
pub(super) fn find(evidence: &Evidence, tutor: &Tutor) -> Option<Finding> {
    let wrong_calls = evidence.wrong_calls();
    let smallest = wrong_calls
        .iter()
        .min_by_key(|it| (it.call.size < 4, it.call.size));
    let (probe, broken_rule) = match smallest {
        Some(wrong) => {
            let probe = evidence.probe(wrong.call);
            if probe.is_right {
                return Some(stop::only_after_other_calls(evidence, wrong, &probe));
            }
            (probe, None)
        }
        None => evidence.trials.iter().find_map(|trial| {
            let breach = trial.breach.as_ref()?;
            let probe = evidence.probe(&trial.known.case.calls[breach.call]);
            Some((probe, Some(breach.rule)))
        })?,
    };
    let failure = Failure {
        call: &probe.call,
        setting: &probe.setting,
        run: &probe.run,
        expected: &probe.expected,
        broken_rule,
    };
    let finding = (tutor.explain)(&failure)
        .map(|mistake| finding(evidence, &probe, mistake))
        .or_else(|| stop::explain(evidence, &probe));
    Some(finding.unwrap_or_else(|| outcome::wrong_result(evidence, &probe)))
}

fn finding(evidence: &Evidence, probe: &Probe, mistake: Mistake) -> Finding {
    let mut finding = Finding::about(kind(mistake.kind), probe).titled(mistake.title);
    if let Some(index) = mistake.move_index {
        let line = probe.run.moves[index].line;
        finding = finding.at_move(index).pointing(line, mistake.label);
    }
    let suspect = mistake
        .suspects
        .iter()
        .find_map(|piece| evidence.source.first(&[piece]));
    let finding = finding
        .pointing(suspect, mistake.label)
        .asking(mistake.help);
    mistake.story.iter().fold(finding, Finding::saying)
}

fn kind(kind: tutor::Kind) -> Kind {
    match kind {
        tutor::Kind::BadBaseCase => Kind::BadBaseCase,
        tutor::Kind::EndlessLoop => Kind::EndlessLoop,
        tutor::Kind::FirstChoiceOnly => Kind::FirstChoiceOnly,
        tutor::Kind::HardCoded => Kind::HardCoded,
        tutor::Kind::MissingUndo => Kind::MissingUndo,
        tutor::Kind::RepeatedWork => Kind::RepeatedWork,
        tutor::Kind::StateSurvives => Kind::StateSurvives,
        tutor::Kind::UncheckedPlace => Kind::UncheckedPlace,
        tutor::Kind::WrongAttackTest => Kind::WrongAttackTest,
        tutor::Kind::WrongResult => Kind::WrongResult,
        tutor::Kind::WrongUndo => Kind::WrongUndo,
    }
}
