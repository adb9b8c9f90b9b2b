//! Reads the students' rows, and fills in their cells.

use std::path::{Path, PathBuf};

use super::columns::{Choices, Columns};
use crate::Error;
use crate::download::System;
use crate::number;
use crate::table::{Row, Table};

/// A gradebook, and the one assignment in it that is to be filled in.
pub(crate) struct Gradebook {
    pub path: PathBuf,
    pub system: System,
    /// The heading of the assignment's column.
    pub column: String,
    pub students: Vec<Enrolled>,
    pub(super) table: Table,
    pub(super) columns: Columns,
}

/// A student's row.
pub(crate) struct Enrolled {
    pub id: String,
    pub name: String,
    /// Moodle's worksheet tells this, and its download does not.
    pub late: bool,
    /// Why the cell must stay as it is, whatever the grade.
    pub closed: Option<String>,
    pub(super) row: usize,
}

/// A gradebook with grades in it.
pub(crate) struct Filled {
    pub bytes: Vec<u8>,
    pub cells: usize,
    /// Each student whose cell held another grade, with a note that says so.
    pub replaced: Vec<(usize, String)>,
    /// What the instructor should know before importing it.
    pub notes: Vec<String>,
}

impl Gradebook {
    pub(crate) fn read(path: &Path, choices: Choices) -> Result<Gradebook, Error> {
        Gradebook::new(path, Table::read(path)?, choices)
            .map_err(|problem| Error::input(path, problem))
    }

    pub(super) fn new(path: &Path, table: Table, choices: Choices) -> Result<Gradebook, String> {
        let columns = Columns::find(&table, choices)?;
        let mut students = Vec::new();
        for &row in &columns.student_rows {
            let cells = &table.rows[row];
            let name: Vec<&str> = columns
                .names
                .iter()
                .map(|&column| cells.get(column))
                .collect();
            let id = columns.id(cells, columns.key).to_owned();
            let name = Some(name.join(" ").trim().to_owned()).filter(|name| !name.is_empty());
            students.push(Enrolled {
                name: name.unwrap_or_else(|| id.clone()),
                id,
                late: columns
                    .status
                    .is_some_and(|column| cells.get(column).contains(" late")),
                closed: why_closed(cells, &columns),
                row,
            });
        }
        if students.is_empty() {
            return Err("lists no students. Export the gradebook of the whole class".to_owned());
        }
        Ok(Gradebook {
            path: path.to_owned(),
            system: columns.system,
            column: table.rows[columns.header].get(columns.grade).to_owned(),
            students,
            table,
            columns,
        })
    }

    /// Every id that the export gives a student.
    pub(crate) fn ids(&self, student: usize) -> impl Iterator<Item = &str> {
        let row = &self.table.rows[self.students[student].row];
        self.columns
            .ids
            .iter()
            .map(|&column| self.columns.id(row, column))
            .filter(|id| !id.is_empty())
    }

    /// Puts in each `(student, score)`, scaled from `max_score` to the column's own maximum.
    pub(crate) fn fill(&self, scores: &[(usize, f64)], max_score: f64) -> Filled {
        let Columns { grade, mark, .. } = self.columns;
        let maximum = self.columns.maximum.filter(|&maximum| maximum > 0.0);
        let (mut changes, mut over, mut replaced) = (Vec::new(), 0, Vec::new());
        for &(index, score) in scores {
            let student = &self.students[index];
            if student.closed.is_some() {
                continue;
            }
            let mut points =
                number::round(maximum.map_or(score, |maximum| score / max_score * maximum));
            if let Some(maximum) = maximum.filter(|&maximum| points > maximum) {
                over += 1;
                if self.system == System::Moodle {
                    points = maximum;
                }
            }
            let old = mark.read(self.table.rows[student.row].get(grade));
            if let Some(old) = old.filter(|&old| old != points) {
                let (old, new) = (number::show(old), number::show(points));
                replaced.push((index, format!("{new} replaces the gradebook's {old}")));
            }
            changes.push((student.row, grade, mark.write(points)));
        }

        let mut notes = Vec::new();
        match maximum.map(number::show) {
            None => notes.push(format!(
                "the export gives the column no maximum, so its grades are out of {}; \
                 --out-of scales them",
                number::show(max_score)
            )),
            Some(maximum) if over > 0 && self.system == System::Moodle => notes.push(format!(
                "{} capped at {maximum}, since Moodle drops a grade over the maximum",
                number::counted(over, "grade is", "grades are")
            )),
            Some(maximum) if over > 0 => notes.push(format!(
                "{} over the maximum of {maximum}; check that the course allows that",
                number::counted(over, "grade is", "grades are")
            )),
            Some(_) => {}
        }
        if !replaced.is_empty() {
            let grades = number::counted(replaced.len(), "grade replaces", "grades replace");
            notes.push(format!("{grades} a different one that stood in the export"));
        }
        Filled {
            cells: changes.len(),
            replaced,
            bytes: self.table.with_cells(changes),
            notes,
        }
    }
}

fn why_closed(row: &Row, columns: &Columns) -> Option<String> {
    const EXCUSED: [&str; 5] = ["ex", "excused", "exempt", "exempted", "n/a"];
    let cell = row.get(columns.grade);
    // Blackboard fills the cell with "Needs Grading", in the course's language.
    let is_remark = cell.contains(char::is_alphabetic)
        && columns.system != System::Blackboard
        && !cell.eq_ignore_ascii_case("needs grading");
    if is_remark || EXCUSED.contains(&cell.to_lowercase().as_str()) {
        Some(format!("the gradebook says \"{cell}\", and that stays"))
    } else if columns
        .changeable
        .is_some_and(|column| row.get(column) == "No")
    {
        Some("the gradebook says that this grade can't be changed".to_owned())
    } else {
        None
    }
}
