//! Grades an answer in the test's own process, which saves starting `queens` for each.

use std::path::Path;
use std::sync::LazyLock;

use course::Rubric;
use grader::{ExerciseReport, Grader, SourceFile, Submission};

/// The one grader that all tests share.
pub fn grader() -> &'static Grader {
    static GRADER: LazyLock<Grader> = LazyLock::new(|| {
        let cache = crate::lasting_folder("cache");
        Grader::with_cache(Path::new("."), Some(cache)).expect("there is a compiler")
    });
    &GRADER
}

fn submission(exercise: &str, source: &str) -> Submission {
    let known = course::exercise(exercise).expect("it is an exercise");
    Submission::from([(exercise.to_string(), SourceFile::in_handout(known, source))])
}

/// The verdict on one answer, with no diagnosis.
pub fn judge(exercise: &str, source: &str) -> ExerciseReport {
    let judged = grader().judge(
        &submission(exercise, source),
        &Rubric::default().only(&[exercise]),
    );
    judged
        .expect("the machine is sound")
        .report
        .exercises
        .remove(0)
}

/// The whole report on one answer, under `rubric`.
pub fn grade_by(rubric: &Rubric, exercise: &str, source: &str) -> ExerciseReport {
    let report = grader().grade(&submission(exercise, source), &rubric.only(&[exercise]));
    report.expect("the machine is sound").exercises.remove(0)
}

/// The same under the default rubric.
pub fn grade(exercise: &str, source: &str) -> ExerciseReport {
    grade_by(&Rubric::default(), exercise, source)
}
