//! The grader's verdict, kind, line and message for every answer in the corpus.

use std::collections::BTreeSet;

use grader::{ExerciseReport, Report, Status};
use harness::corpus::{self, Answer};
use rayon::prelude::*;
use serde_json::Value;

fn grade(answer: &Answer) -> ExerciseReport {
    let folder = tempfile::tempdir().unwrap();
    harness::write_answer(folder.path(), &answer.exercise, &answer.source);
    let mut check = harness::queens(&["check", &answer.exercise, "--format", "json"]);
    let finished = harness::finish(check.current_dir(folder.path()));
    let mut report: Report = serde_json::from_str(&finished.stdout).expect(&finished.stderr);
    let report = report.exercises.remove(0);
    assert_eq!(
        finished.code,
        Some(i32::from(report.status != Status::Passed))
    );
    ExerciseReport {
        file: report.file.replace('\\', "/"),
        ..report
    }
}

/// How the report differs from what the answer's file expects.
fn difference(answer: &Answer, report: &ExerciseReport) -> Option<String> {
    let json = serde_json::to_value(report).unwrap();
    let line = |it: &Value| it["line"].as_u64();
    let line = line(&json["diagnosis"]).or(line(&json["compile_error"]));
    let found = (
        json["status"].as_str(),
        json["diagnosis"]["kind"].as_str(),
        answer.line.and(line),
    );
    let expected = (
        Some(answer.status.as_str()),
        answer.kind.as_deref(),
        answer.line,
    );
    let Answer { exercise, name, .. } = answer;
    (found != expected).then(|| format!("{exercise}/{name}: {found:?}, not {expected:?}"))
}

#[test]
fn every_answer_gets_its_verdict_kind_line_and_message() {
    let answers = corpus::answers();
    let graded: Vec<_> = answers.par_iter().map(|it| (it, grade(it))).collect();

    let differences = graded
        .iter()
        .filter_map(|(answer, report)| difference(answer, report));
    assert_eq!(differences.collect::<Vec<_>>().join("\n"), "");

    for (answer, report) in &graded {
        let Answer { exercise, name, .. } = answer;
        let cases_passed = report.cases.iter().filter(|case| case.passed).count();
        let has_no_search = ["wrong_always_true", "wrong_empty_body"].contains(&name.as_str());
        if has_no_search || report.status == Status::NotStarted {
            assert_eq!(cases_passed, 0, "{exercise}/{name}");
        }
        if matches!(
            answer.kind.as_deref(),
            Some("not_recursive" | "loops_over_rows")
        ) {
            assert_eq!(cases_passed + 1, report.cases.len(), "{exercise}/{name}");
        }
    }

    // rustc's wording changes between versions, so compile errors have no snapshot.
    for group in graded.chunk_by(|a, b| a.0.exercise == b.0.exercise) {
        let mut messages = String::new();
        for (answer, report) in group.iter().filter(|it| it.1.status == Status::Failed) {
            messages += &format!("======== {}\n{}\n", answer.name, report.explanation(false));
        }
        insta::assert_snapshot!(group[0].0.exercise.clone(), messages);
    }
}

#[test]
fn the_corpus_covers_every_exercise_and_every_kind() {
    let answers = corpus::answers();
    let kinds: BTreeSet<_> = answers.iter().filter_map(|it| it.kind.as_deref()).collect();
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
