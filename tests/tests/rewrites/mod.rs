//! A change that leaves an answer's meaning alone changes neither the kind of its mistake nor the
//! statement that is blamed.

mod changes;

use harness::corpus::{self, Answer};
use harness::grading::grade;
use rayon::prelude::*;

use self::changes::{Change, Piece};

/// The changes that one run makes together. If such a run agrees, so nearly always does each alone,
/// and it takes a fraction of the time.
const RUNS: [(&str, &[Change]); 2] = [
    ("renamed, reformatted, with a main and comments", &[changes::rename, changes::reformat, changes::add_main, changes::add_comments]),
    ("with helpers and prints", &[changes::use_helpers, changes::add_prints]),
];

#[test]
fn a_few_answers_keep_their_diagnoses() {
    let names = ["wrong_check_inverted", "wrong_size_shrinks", "wrong_remove_swapped"];
    let mut answers = corpus::answers();
    answers.retain(|it| names.contains(&&*it.name));
    assert_eq!(answers.len(), names.len());
    check(&answers);
}

#[test]
#[ignore = "takes minutes"]
fn every_wrong_answer_keeps_its_diagnosis() {
    let mut answers = corpus::answers();
    answers.retain(|it| it.status == "failed");
    check(&answers);
}

fn check(answers: &[Answer]) {
    let differences: Vec<String> = answers.par_iter().flat_map_iter(differences).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

fn differences(Answer { exercise, name, source, .. }: &Answer) -> Vec<String> {
    // The kind, and the statement of the original that is blamed.
    let diagnosis = |pieces: Vec<Piece>| {
        let (text, origins) = changes::applied(source, pieces);
        let report = grade(exercise, &text);
        let mistake = report.diagnosis.unwrap_or_else(|| panic!("{name}: {:?}", report.compile_error));
        let origin = mistake.spans.first().map(|span| origins[span.bytes.start]);
        (mistake.kind, origin.map(|at| at.map(|at| changes::line_of_statement(source, at))))
    };
    let (file, expected) = (syn::parse_file(source).unwrap(), diagnosis(Vec::new()));
    let difference = |(run, changes): (&str, &[Change])| {
        let found = diagnosis(changes.iter().flat_map(|change| change(source, &file)).collect());
        (found != expected).then(|| format!("{exercise}/{name}, {run}: {found:?}, not {expected:?}"))
    };
    RUNS.into_iter().filter_map(difference).collect()
}
