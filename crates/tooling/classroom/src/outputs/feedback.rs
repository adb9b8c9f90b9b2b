//! What a student is told. Hidden cases show in the points, and nowhere else.

use course::Policy;
use grader::{Basis, Status};
use text::printable;

use crate::class::{self, Student};
use crate::near_misses::shown_edits;
use crate::number::show;

/// `None` for a student without a score who handed nothing in, or is still to be graded.
pub(super) fn letter(student: &Student, policy: &Policy) -> Option<String> {
    let is_pending = matches!(
        student.status,
        class::Status::OurFault | class::Status::Skipped
    );
    if (student.submission.is_none() || is_pending) && student.score().is_none() {
        return None;
    }
    let mut text = format!("N-Queens: feedback for {}\n\n", student.name);
    match (student.score(), &student.report) {
        (Some(score), Some(report)) => {
            text += &format!("Score: {} of {}\n\n", show(score), show(report.max_score))
        }
        (Some(score), None) => text += &format!("Score: {}\n\n", show(score)),
        (None, _) => {
            text += "Your submission has not been graded. Please ask your instructor what to do.\n"
        }
    }
    let exercises = student
        .exercises()
        .iter()
        .filter(|it| it.max_score > 0.0 || it.status != Status::Missing);
    let width = exercises.clone().map(|it| it.name.len()).max().unwrap_or(0);
    for exercise in exercises.clone() {
        text += &format!(
            "  {:width$}  {:16}  {}\n",
            exercise.name,
            exercise.status.words(),
            exercise.points()
        );
    }
    for exercise in exercises.clone().filter(|it| it.basis == Basis::Shortcut) {
        text.extend(exercise.notes().map(|note| format!("  {note}.\n")));
    }
    if let Some(missing) = exercises
        .clone()
        .find(|it| it.required && it.status == Status::Missing)
    {
        text += &format!(
            "  A file is graded only under its exercise's name, as {}.rs.\n",
            missing.name
        );
    }
    if student.score().is_some() {
        for adjustment in &student.adjustments {
            text += &format!(
                "  Adjusted by your instructor ({}): {}\n",
                adjustment.change, adjustment.reason
            );
        }
    } else {
        text += &format!(
            "The reason: {}.\n",
            student
                .problem
                .as_deref()
                .unwrap_or("no file in it is named after an exercise")
        );
    }
    for exercise in
        exercises.filter(|it| matches!(it.status, Status::Failed | Status::CompileError))
    {
        text += &format!("\n{}\n\n{}", "-".repeat(80), exercise.explanation(false));
        text.extend(shown_edits(exercise).filter(|_| policy.shows_edits));
    }
    Some(printable(&text))
}
