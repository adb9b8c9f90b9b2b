//! From verdicts to points.

use course::Rubric;

use crate::{ExerciseReport, Report};

impl Report {
    /// The report on `exercises`, which are the rubric's in its order, with their points filled in.
    pub fn scored(mut exercises: Vec<ExerciseReport>, rubric: &Rubric) -> Report {
        let earned: Vec<f64> = exercises
            .iter()
            .map(|it| share_earned(it, rubric))
            .collect();
        let worths = rubric.worths(&earned);
        for ((exercise, earned), worth) in exercises.iter_mut().zip(earned).zip(worths) {
            exercise.score = rounded(earned * worth.points);
            exercise.max_score = worth.points;
            exercise.required = worth.is_required;
        }
        Report {
            version: Report::VERSION,
            score: rounded(exercises.iter().fold(0.0, |sum, it| sum + it.score)),
            max_score: rubric.max_score(),
            exercises,
        }
    }
}

/// Visible cases weigh the same as each other, and so do hidden ones.
fn share_earned(exercise: &ExerciseReport, rubric: &Rubric) -> f64 {
    let share_passed = |hidden: bool| {
        let cases = exercise.cases.iter().filter(|case| case.hidden == hidden);
        let (all, passed) = (
            cases.clone().count(),
            cases.filter(|case| case.passed).count(),
        );
        (all > 0).then(|| passed as f64 / all as f64)
    };
    let visible = share_passed(false).unwrap_or(0.0);
    match (rubric.hidden, share_passed(true)) {
        (Some(weight), Some(hidden)) => visible + (hidden - visible) * weight.share,
        _ => visible,
    }
}

fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}
