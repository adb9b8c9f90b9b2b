//! `grades.csv`, for a spreadsheet, and `results.json`, for programs and appeals.

use std::io::{self, Write};

use grader::{ExerciseReport, Repair, Sort};
use serde::Serialize;

use super::Results;
use crate::adjustments::Adjustment;
use crate::class::{Status, Student};
use crate::download::System;
use crate::near_misses;
use crate::number::show;

const RESULTS_VERSION: u32 = 1;

pub(super) fn write_csv(to: &mut impl Write, results: &Results) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    let exercises: Vec<&str> = results.rubric.exercises().map(|it| it.name()).collect();
    let headings = [
        "id",
        "name",
        "status",
        "score",
        "max_score",
        "late",
        "earned",
        "adjustments",
    ];
    csv.write_record(headings.iter().chain(&exercises).chain(&["notes"]))?;
    for student in &results.class.students {
        let points = |points: Option<f64>| points.map(show).unwrap_or_default();
        let adjustments: Vec<String> = student
            .adjustments
            .iter()
            .map(|it| format!("{} ({})", it.reason, it.change))
            .collect();
        let mut row = vec![
            as_text(&student.id),
            as_text(&student.name),
            serde_json::to_string(&student.status)?.replace('"', ""),
            points(student.score()),
            show(results.rubric.max_score()),
            if student.late { "yes" } else { "" }.to_owned(),
            points(student.earned()),
            as_text(&adjustments.join(". ")),
        ];
        row.extend(
            exercises
                .iter()
                .map(|name| points(student.exercise(name).map(|it| it.score))),
        );
        row.push(as_text(&student.notes.join(". ")));
        csv.write_record(row)?;
    }
    let bytes = csv.into_inner().map_err(|error| error.into_error())?;
    // Without the mark, Excel garbles accents.
    if !bytes.is_ascii() {
        to.write_all("\u{feff}".as_bytes())?;
    }
    to.write_all(&bytes)
}

/// `text` in a form that no spreadsheet takes for a formula, not even one that splits at `;`.
fn as_text(text: &str) -> String {
    let text = text::printable(text).replace(['\n', '\t'], " ");
    let disarmed = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    text.split(';').map(disarmed).collect::<Vec<_>>().join(";")
}

#[derive(Serialize)]
struct Record<'a> {
    version: u32,
    tool: &'a str,
    toolchain: &'a str,
    confinement: String,
    /// The rubric's TOML, seed and defaults included.
    rubric: String,
    max_score: f64,
    layout: System,
    unassigned: &'a [String],
    near_misses: Vec<GroupRecord<'a>>,
    students: Vec<StudentRecord<'a>>,
}

#[derive(Serialize)]
struct GroupRecord<'a> {
    exercise: &'a str,
    sorts: Vec<Sort>,
    students: Vec<&'a str>,
}

#[derive(Serialize)]
struct StudentRecord<'a> {
    id: &'a str,
    name: &'a str,
    status: Status,
    score: Option<f64>,
    earned: Option<f64>,
    adjustments: &'a [Adjustment],
    late: bool,
    notes: &'a [String],
    files: Vec<FileRecord<'a>>,
    exercises: Vec<ExerciseRecord<'a>>,
}

#[derive(Serialize)]
struct ExerciseRecord<'a> {
    #[serde(flatten)]
    report: &'a ExerciseReport,
    repair: &'a Option<Repair>,
}

#[derive(Serialize)]
struct FileRecord<'a> {
    exercise: &'a str,
    path: &'a str,
    sha256: &'a str,
}

pub(super) fn write_json(to: &mut impl Write, results: &Results) -> io::Result<()> {
    let students = &results.class.students;
    let groups = near_misses::groups(results.class)
        .into_iter()
        .map(|group| GroupRecord {
            exercise: group.exercise,
            sorts: group.sorts,
            students: group
                .members
                .iter()
                .map(|&(index, _)| &*students[index].id)
                .collect(),
        });
    let record = Record {
        version: RESULTS_VERSION,
        tool: concat!("queens ", env!("CARGO_PKG_VERSION")),
        toolchain: results.grader.toolchain(),
        confinement: results.grader.confinement(),
        rubric: results.rubric.to_toml(),
        max_score: results.rubric.max_score(),
        layout: results.class.system,
        unassigned: &results.class.strays,
        near_misses: groups.collect(),
        students: students.iter().map(student_record).collect(),
    };
    serde_json::to_writer_pretty(&mut *to, &record)?;
    writeln!(to)
}

fn student_record(student: &Student) -> StudentRecord<'_> {
    let files = student.answers.iter();
    StudentRecord {
        id: &student.id,
        name: &student.name,
        status: student.status,
        score: student.score(),
        earned: student.earned(),
        adjustments: &student.adjustments,
        late: student.late,
        notes: &student.notes,
        files: files
            .map(|it| FileRecord {
                exercise: &it.exercise,
                path: &it.path,
                sha256: &it.sha256,
            })
            .collect(),
        exercises: student
            .exercises()
            .iter()
            .map(|report| ExerciseRecord {
                report,
                repair: &report.repair,
            })
            .collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn no_cell_is_a_formula() {
        assert_eq!(
            ["=1+1", "\t@x", "a;-1", "Mary-Ann"].map(as_text),
            ["'=1+1", "' @x", "a;'-1", "Mary-Ann"]
        );
    }
}
