//! Where things are in an export.

use super::sheet::{Sheet, header_row, participant, quoted};
use crate::download::System;
use crate::number::Mark;
use crate::table::{Row, Table};

/// The instructor's choices, where the export does not make them evident.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choices<'a> {
    pub column: Option<&'a str>,
    pub id_column: Option<&'a str>,
    pub out_of: Option<f64>,
}

/// Rows and columns are indices into its [`Table`].
pub(super) struct Columns {
    pub system: System,
    pub header: usize,
    pub student_rows: Vec<usize>,
    /// The assignment's column, and its maximum.
    pub grade: usize,
    pub maximum: Option<f64>,
    pub mark: Mark,
    /// The column that the system, or the instructor, knows students by.
    pub key: usize,
    /// Every column that submissions may be matched on, the key first.
    pub ids: Vec<usize>,
    /// The whole name, or the given name and then the family name.
    pub names: Vec<usize>,
    /// Moodle's "Status" and "Grade can be changed".
    pub status: Option<usize>,
    pub changeable: Option<usize>,
}

impl Columns {
    pub(super) fn find(table: &Table, choices: Choices) -> Result<Columns, String> {
        let header =
            header_row(table).ok_or("is not a table. Give the gradebook's export, as CSV")?;
        let sheet = Sheet {
            headings: table.rows[header].values().collect(),
            rows: &table.rows[header + 1..],
        };
        let system = sheet.system();
        let assignments = sheet.assignments(system)?;
        let assignment = sheet.choose(&assignments, system, choices.column)?;
        let grade = assignment.column;

        let mut ids = sheet.id_columns(system);
        if let Some(title) = choices.id_column {
            let unknown = || {
                format!(
                    "has no column \"{title}\" for --id-column. It has {}",
                    quoted(&sheet.headings)
                )
            };
            ids = vec![sheet.column(&[title]).ok_or_else(unknown)?];
        }
        let names = sheet.name_columns(system);
        let no_key = || {
            format!(
                "shows no column of ids. Name one of {} with --id-column",
                quoted(&sheet.headings)
            )
        };
        let key = *ids.first().or(names.first()).ok_or_else(no_key)?;
        if ids.contains(&grade) || names.contains(&grade) {
            return Err(format!(
                "\"{}\" tells who the students are. Name another column with --column",
                assignment.title
            ));
        }

        // Canvas's "Points Possible" and "Manual Posting" rows have no id, and a footer has no more
        // than a label.
        let own_key = sheet
            .id_columns(system)
            .first()
            .copied()
            .filter(|_| system == System::Canvas);
        let is_student = |row: &Row| match own_key {
            Some(column) => !row.get(column).is_empty(),
            None => ids.iter().chain([&key]).any(|&column| !row.get(column).is_empty()),
        } && !row.values().eq(sheet.headings.iter().copied());
        let student_rows = (header + 1..table.rows.len())
            .filter(|&row| is_student(&table.rows[row]))
            .collect();

        let mark = sheet.mark(assignment, &assignments, table.separator);
        let unreadable = |text| {
            format!(
                "gives \"{}\" the maximum \"{text}\", which is not a number",
                assignment.title
            )
        };
        let maximum = assignment
            .maximum
            .map(|text| mark.read(text).ok_or_else(|| unreadable(text)));
        let in_moodle = |heading| {
            sheet
                .column(&[heading])
                .filter(|_| system == System::Moodle)
        };
        Ok(Columns {
            system,
            header,
            student_rows,
            grade,
            maximum: choices.out_of.map(Ok).or(maximum).transpose()?,
            mark,
            key,
            ids,
            names,
            status: in_moodle("Status"),
            changeable: in_moodle("Grade can be changed"),
        })
    }

    /// The id in `column`, without what its system puts before it.
    pub(super) fn id<'a>(&self, row: &'a Row, column: usize) -> &'a str {
        let cell = row.get(column);
        let participant = (self.system == System::Moodle && column == 0).then(|| participant(cell));
        participant
            .flatten()
            .map_or(cell.trim_start_matches('#'), |(_, number)| number)
    }
}
