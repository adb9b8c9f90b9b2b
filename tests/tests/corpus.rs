//! The grader's verdict, kind, line and message for every answer in the corpus.

use std::collections::BTreeSet;

use grader::{ExerciseReport, Status};
use harness::corpus::{self, Answer};
use harness::grading::grade;
use rayon::prelude::*;
use serde_json::json;

/// How the report differs from what the answer's file expects.
fn difference(answer: &Answer, report: &ExerciseReport) -> Option<String> {
    let kind = report.diagnosis.as_ref().map(|it| json!(it.kind));
    let line = report.diagnosis.as_ref().and_then(|it| it.line);
    let line = line.or(report.compile_error.as_ref().and_then(|it| it.line));
    let is_named = kind
        .as_ref()
        .is_none_or(|kind| answer.kinds.iter().any(|it| kind == it))
        && (answer.lines.is_empty() || line.is_some_and(|it| answer.lines.contains(&it)));
    let fits = json!(report.status) == answer.status && is_named != answer.is_a_known_miss;
    let Answer {
        exercise,
        name,
        status,
        kinds,
        lines,
        ..
    } = answer;
    let found = json!([report.status, kind, line]);
    (!fits).then(|| format!("{exercise}/{name}: {found}, not {status} {kinds:?} {lines:?}"))
}

/// Grades `answers`, and checks all that their files and names say of them.
fn graded(answers: &[Answer]) -> Vec<(&Answer, ExerciseReport)> {
    let graded: Vec<_> = answers
        .par_iter()
        .map(|it| (it, grade(&it.exercise, &it.source)))
        .collect();
    let differences = Vec::from_iter(
        graded
            .iter()
            .filter_map(|(answer, report)| difference(answer, report)),
    );
    assert!(differences.is_empty(), "{}", differences.join("\n"));

    for (answer, report) in &graded {
        let Answer { exercise, name, .. } = answer;
        if report.status == Status::Passed {
            assert_eq!(report.concerns, [], "{exercise}/{name}");
        }
        let has_no_search = ["wrong_always_true", "wrong_empty_body"].contains(&name.as_str());
        if has_no_search || report.status == Status::NotStarted {
            assert_eq!(
                (report.cases_passed(), report.edits),
                (0, None),
                "{exercise}/{name}"
            );
        }
        if answer.kinds == ["not_recursive"] || answer.kinds == ["loops_over_rows"] {
            assert_eq!(
                report.cases_passed() + 1,
                report.cases.len(),
                "{exercise}/{name}"
            );
        }
    }
    graded
}

#[test]
fn a_sample_gets_its_verdicts_kinds_and_lines() {
    let sample = Vec::from_iter(corpus::answers().into_iter().step_by(20));
    assert!(graded(&sample).len() >= 20);
}

#[test]
#[ignore = "takes minutes"]
fn every_answer_gets_its_verdict_diagnosis_and_repair_however_it_is_written() {
    let answers = corpus::answers();
    let graded = graded(&answers);
    let wrong = graded
        .par_iter()
        .filter(|(_, report)| report.status == Status::Failed);
    let unsteady: Vec<_> = wrong
        .filter_map(|(answer, report)| crate::rewrites::difference(answer, report))
        .collect();
    assert!(unsteady.is_empty(), "{}", unsteady.join("\n"));

    // rustc's wording changes between versions, so compile errors have no snapshot.
    for group in graded.chunk_by(|a, b| a.0.exercise == b.0.exercise) {
        let mut messages = String::new();
        for (answer, report) in group.iter().filter(|it| it.1.status == Status::Failed) {
            messages += &format!("======== {}\n{}", answer.name, report.explanation(false));
            for edit in report.repair.iter().flat_map(|it| &it.edits) {
                let after = Vec::from_iter(edit.after.split_whitespace()).join(" ");
                messages += &format!("[{:?} at line {}] {after}\n", edit.sort, edit.line);
            }
            messages += "\n";
        }
        insta::assert_snapshot!(group[0].0.exercise.clone(), messages);
    }
}

#[test]
fn the_corpus_covers_every_exercise_and_every_kind() {
    let answers = corpus::answers();
    let kinds: BTreeSet<_> = answers.iter().flat_map(|it| &it.kinds).collect();
    assert_eq!(kinds.len(), 23, "{kinds:?}");
    for exercise in course::EXERCISES {
        for status in ["passed", "failed"] {
            let is_one = |it: &Answer| it.exercise == exercise.name() && it.status == status;
            assert!(
                answers.iter().any(is_one),
                "{} has no {status} answer",
                exercise.name()
            );
        }
    }
}
