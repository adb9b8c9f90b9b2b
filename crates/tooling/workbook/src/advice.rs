//! What a student might do next.

use course::Task;
use grader::{ExerciseReport, Status};

/// The commands that help most with this exercise, as it stands.
pub fn next_command(report: &ExerciseReport) -> String {
    let name = &report.name;
    let makes_moves = course::exercise(name).is_some_and(|it| {
        matches!(
            it.task,
            Task::DisplayAll | Task::ExtendList | Task::CollectAll
        )
    });
    match report.status {
        Status::Failed if makes_moves => {
            format!("queens view --exercise {name}, or queens hint {name}")
        }
        Status::Failed | Status::NotStarted => format!("queens hint {name}"),
        Status::CompileError => format!("fix the first error, then queens check {name}"),
        Status::Missing => format!("queens reset {name}"),
        Status::Passed => "queens check".to_string(),
    }
}
