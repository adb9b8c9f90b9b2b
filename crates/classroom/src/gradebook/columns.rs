//! Tells from an export's headings which system wrote it, and what its columns hold.

use super::Choices;
use crate::download::System;
use crate::number::{Mark, is_number};
use crate::table::{Row, Table};

/// Where things are in an export. Rows and columns are indices into its [`Table`].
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

/// A column that takes grades.
struct Assignment<'a> {
    column: usize,
    title: &'a str,
    maximum: Option<&'a str>,
}

/// A table from its heading on.
struct Sheet<'a> {
    headings: Vec<&'a str>,
    rows: &'a [Row],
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
            maximum: maximum.transpose()?,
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

/// The first row that is about as full as the fullest. Rows above it are titles.
fn header_row(table: &Table) -> Option<usize> {
    let filled = |row: &Row| row.values().filter(|value| !value.is_empty()).count();
    let most = table
        .rows
        .iter()
        .map(filled)
        .max()
        .filter(|&most| most > 1)?;
    table
        .rows
        .iter()
        .position(|row| filled(row) * 4 >= most * 3)
}

/// Splits Moodle's `Participant 4711`, in any language.
fn participant(cell: &str) -> Option<(&str, &str)> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    (!word.is_empty() && word.len() < cell.len()).then(|| (word, &cell[word.len()..]))
}

impl<'a> Sheet<'a> {
    /// The column with the first of `headings` that there is.
    fn column(&self, headings: &[&str]) -> Option<usize> {
        headings.iter().find_map(|wanted| {
            self.headings
                .iter()
                .position(|heading| same(heading, wanted))
        })
    }

    fn system(&self) -> System {
        let any = |test: fn(&str) -> bool| self.headings.iter().any(|heading| test(heading));
        let has_points_row = self
            .rows
            .iter()
            .any(|row| same(row.get(0), "Points Possible"));
        let has_canvas_headings =
            self.column(&["Section"]).is_some() && any(|it| canvas_title(it).is_some());
        if self.column(&["ID"]).is_some() && (has_points_row || has_canvas_headings) {
            System::Canvas
        } else if any(|heading| blackboard_title(heading).is_some()) {
            System::Blackboard
        } else if any(|heading| heading.contains(" Points Grade"))
            || self.column(&["End-of-Line Indicator"]).is_some()
        {
            System::Brightspace
        } else if self.column(&["Identifier"]) == Some(0) || self.is_moodle_in_another_language() {
            System::Moodle
        } else {
            System::Plain
        }
    }

    fn is_moodle_in_another_language(&self) -> bool {
        let word = |row: &'a Row| participant(row.get(0)).map(|(word, _)| word);
        // Usernames such as s1001 look alike, but begin with no word.
        let first = self
            .rows
            .first()
            .and_then(word)
            .filter(|word| word.len() > 4);
        first.is_some()
            && self.rows.iter().all(|row| word(row) == first)
            && self.moodle_maximum().is_some()
    }

    /// The last column with one and the same number in every row.
    fn moodle_maximum(&self) -> Option<usize> {
        let first = self.rows.first()?;
        self.column(&["Maximum Grade"]).or_else(|| {
            (2..self.headings.len()).rev().find(|&column| {
                let cell = first.get(column);
                is_number(cell) && self.rows.iter().all(|row| row.get(column) == cell)
            })
        })
    }

    fn assignments(&self, system: System) -> Result<Vec<Assignment<'a>>, String> {
        let mut assignments = Vec::new();
        for (column, &heading) in self.headings.iter().enumerate() {
            let found = match system {
                System::Canvas => {
                    // A column that the instructor has added has points, but no id yet.
                    let maximum = self.points_possible(column);
                    canvas_title(heading)
                        .or(maximum.map(|_| heading))
                        .map(|title| (title, maximum))
                }
                System::Blackboard => blackboard_title(heading).and_then(|(title, points)| {
                    // Totals say "up to", and other kinds of column take no points.
                    let number = points
                        .split(' ')
                        .next()
                        .filter(|number| is_number(number))?;
                    let kinds = ["Text", "Letter", "Percentage", "Complete/Incomplete"];
                    (!kinds.iter().any(|kind| points.ends_with(kind)))
                        .then_some((title, Some(number)))
                }),
                System::Brightspace => heading.rsplit_once(" Points Grade").map(|(title, rest)| {
                    (
                        title,
                        rest.split_once("MaxPoints:")
                            .and_then(|(_, rest)| rest.split([' ', '>']).next()),
                    )
                }),
                System::Moodle => self.moodle_grade(column)?.map(|maximum| (heading, maximum)),
                System::Plain => Some((heading, None)),
            };
            assignments.extend(found.map(|(title, maximum)| Assignment {
                column,
                title,
                maximum,
            }));
        }
        Ok(assignments)
    }

    fn points_possible(&self, column: usize) -> Option<&'a str> {
        let id = self.column(&["ID"])?;
        let rows = self.rows.iter().filter(|row| row.get(id).is_empty());
        rows.map(|row| row.get(column))
            .find(|cell| cell.contains(|c: char| c.is_ascii_digit()))
    }

    /// If `column` is the worksheet's grade, its maximum. In any language it stands just before that.
    fn moodle_grade(&self, column: usize) -> Result<Option<Option<&'a str>>, String> {
        if self.column(&["Scale"]).is_some() {
            return Err(
                "is graded on a scale. Set the assignment's grade type to Point, and export again"
                    .to_owned(),
            );
        }
        let maximum = self.moodle_maximum();
        let grade = self
            .column(&["Grade"])
            .or(maximum.and_then(|maximum| maximum.checked_sub(1)));
        let text = maximum
            .filter(|&maximum| Some(maximum) != grade)
            .zip(self.rows.first());
        Ok((grade == Some(column)).then(|| {
            text.map(|(maximum, row)| row.get(maximum))
                .filter(|it| !it.is_empty())
        }))
    }

    fn choose<'b>(
        &self,
        assignments: &'b [Assignment<'a>],
        system: System,
        wanted: Option<&str>,
    ) -> Result<&'b Assignment<'a>, String> {
        let fits = |it: &&Assignment| match wanted {
            Some(wanted) => same(it.title, wanted) || same(self.headings[it.column], wanted),
            None => {
                (assignments.len() == 1 && system != System::Plain)
                    || it.title.to_lowercase().contains("queen")
            }
        };
        let fitting: Vec<&Assignment> = assignments.iter().filter(fits).collect();
        let headings: Vec<&str> = assignments
            .iter()
            .map(|it| self.headings[it.column])
            .collect();
        match (&fitting[..], wanted) {
            ([only], _) => Ok(only),
            _ if assignments.is_empty() => {
                Err("has no column that takes points. Add the assignment to the gradebook, and export again".to_owned())
            }
            ([], Some(wanted)) => Err(format!("has no assignment \"{wanted}\". Give --column one of {}", quoted(&headings))),
            _ => Err(format!("does not show which column to fill. Give --column one of {}", quoted(&headings))),
        }
    }

    fn id_columns(&self, system: System) -> Vec<usize> {
        let (usual, others): (Option<usize>, &[&str]) = match system {
            System::Canvas => (
                self.column(&["ID"]),
                &["SIS Login ID", "SIS User ID", "Integration ID"],
            ),
            System::Moodle => (Some(0), &["Username", "ID number", "Email address"]),
            // In every language, the username follows the two names.
            System::Blackboard => (self.column(&["Username"]).or(Some(2)), &["Student ID"]),
            System::Brightspace => (self.column(&["OrgDefinedId"]), &["Username", "Email"]),
            System::Plain => (
                None,
                &[
                    "ID",
                    "Username",
                    "Login",
                    "Student ID",
                    "ID number",
                    "Email",
                    "Email address",
                ],
            ),
        };
        usual
            .into_iter()
            .chain(others.iter().filter_map(|heading| self.column(&[heading])))
            .collect()
    }

    fn name_columns(&self, system: System) -> Vec<usize> {
        let given = self.column(&["First Name", "Given Name"]);
        let family = self.column(&["Last Name", "Surname", "Family Name"]);
        match (
            given.zip(family),
            self.column(&["Student", "Full Name", "Name"]),
            system,
        ) {
            (Some((given, family)), ..) => vec![given, family],
            (_, Some(whole), _) => vec![whole],
            (.., System::Blackboard) => vec![1, 0],
            _ => Vec::new(),
        }
    }

    /// The decimal mark nearest to the assignment's cells.
    fn mark(&self, assignment: &Assignment, all: &[Assignment], separator: u8) -> Mark {
        let own = self.rows.iter().map(|row| row.get(assignment.column));
        let maxima = all.iter().filter_map(|other| other.maximum);
        let others = all
            .iter()
            .flat_map(|other| self.rows.iter().map(|row| row.get(other.column)));
        let shown = assignment
            .maximum
            .into_iter()
            .chain(own)
            .chain(maxima)
            .chain(others)
            .find_map(Mark::shown_by);
        // Semicolons are used where the comma is taken.
        shown.unwrap_or(if separator == b';' {
            Mark::Comma
        } else {
            Mark::Point
        })
    }
}

/// `N-Queens (4711)`
fn canvas_title(heading: &str) -> Option<&str> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some(title.trim())
}

/// The title and the points of `N-Queens [Total Pts: 15 Score] |409578`.
fn blackboard_title(heading: &str) -> Option<(&str, &str)> {
    let (described, id) = heading.rsplit_once('|')?;
    let (title, details) = described.trim_end().strip_suffix(']')?.rsplit_once('[')?;
    id.trim().parse::<u64>().ok()?;
    Some((title.trim(), details.split_once(':')?.1.trim()))
}

/// Whether two headings are the same, but for case and spacing.
fn same(a: &str, b: &str) -> bool {
    let plain = |text: &str| {
        text.to_lowercase()
            .replace(|c: char| c.is_whitespace() || c == '_', "")
    };
    plain(a) == plain(b)
}

fn quoted(headings: &[&str]) -> String {
    let quoted: Vec<String> = headings
        .iter()
        .map(|heading| format!("\"{heading}\""))
        .collect();
    quoted.join(", ")
}
