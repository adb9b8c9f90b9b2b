//! From verdicts to points.

use course::Rubric;

use crate::report::{ExerciseReport, Report};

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

/// The points for an exercise's visible cases, or for its hidden ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Points {
    /// Those earned.
    pub score: f64,
    /// Those to be had.
    pub max_score: f64,
    /// Whether all of those cases pass.
    pub passes: bool,
}

impl ExerciseReport {
    /// Its points in two parts: for the visible cases, and for any hidden ones.
    pub fn visible_and_hidden(&self, rubric: &Rubric) -> (Points, Option<Points>) {
        let hidden = rubric.hidden.zip(share_passed(self, true));
        let visible = share_passed(self, false).unwrap_or(0.0);
        let worth = self.max_score * (1.0 - hidden.map_or(0.0, |(weight, _)| weight.share));
        let shown = Points {
            score: hidden.map_or(self.score, |_| rounded(worth * visible)),
            max_score: rounded(worth),
            passes: visible == 1.0,
        };
        let rest = hidden.map(|(_, passed)| Points {
            score: rounded(self.score - shown.score),
            max_score: rounded(self.max_score - shown.max_score),
            passes: passed == 1.0,
        });
        (shown, rest)
    }
}

/// Visible cases weigh the same as each other, and so do hidden ones.
fn share_passed(exercise: &ExerciseReport, hidden: bool) -> Option<f64> {
    let cases = exercise.cases.iter().filter(|case| case.hidden == hidden);
    let (all, passed) = (cases.clone().count(), cases.filter(|it| it.passed).count());
    (all > 0).then(|| passed as f64 / all as f64)
}

fn share_earned(exercise: &ExerciseReport, rubric: &Rubric) -> f64 {
    let visible = share_passed(exercise, false).unwrap_or(0.0);
    match (rubric.hidden, share_passed(exercise, true)) {
        (Some(weight), Some(hidden)) => visible + (hidden - visible) * weight.share,
        _ => visible,
    }
}

fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}
