//! Finds an export's assignments, the one to fill in, and how its numbers are written.

use super::sheet::{Sheet, quoted, same};
use super::titles::{blackboard_title, brightspace_title, canvas_title};
use crate::download::System;
use crate::number::{Mark, is_number};

/// A column that takes grades.
pub(super) struct Assignment<'a> {
    pub column: usize,
    pub title: &'a str,
    pub maximum: Option<&'a str>,
}

impl Assignment<'_> {
    fn names_queens(&self) -> bool {
        self.title.to_lowercase().contains("queen")
    }
}

impl<'a> Sheet<'a> {
    pub(super) fn assignments(&self, system: System) -> Result<Vec<Assignment<'a>>, String> {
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
                System::Brightspace => brightspace_title(heading),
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
        let text = maximum.filter(|&it| Some(it) != grade).and_then(|maximum| {
            let mut cells = self.rows.iter().map(|row| row.get(maximum));
            cells.find(|cell| !cell.is_empty())
        });
        Ok((grade == Some(column)).then_some(text))
    }

    pub(super) fn choose<'b>(
        &self,
        assignments: &'b [Assignment<'a>],
        system: System,
        wanted: Option<&str>,
    ) -> Result<&'b Assignment<'a>, String> {
        let fits = |it: &&Assignment| match wanted {
            Some(wanted) => same(it.title, wanted) || same(self.headings[it.column], wanted),
            None => (assignments.len() == 1 && system != System::Plain) || it.names_queens(),
        };
        let fitting: Vec<&Assignment> = assignments.iter().filter(fits).collect();
        let headings: Vec<&str> = assignments
            .iter()
            .map(|it| self.headings[it.column])
            .collect();
        let advice = format!("Give --column one of {}", quoted(&headings));
        match (&fitting[..], wanted) {
            ([only], None) if system != System::Moodle && self.is_doubtful(only, assignments) => {
                let heading = self.headings[only.column];
                Err(format!(
                    "has grades under \"{heading}\" already, which may be for other work. {advice}"
                ))
            }
            ([only], _) => Ok(only),
            _ if assignments.is_empty() => {
                let advice = "Add the assignment to the gradebook, and export again";
                Err(format!("has no column that takes points. {advice}"))
            }
            ([], Some(wanted)) => Err(format!("has no assignment \"{wanted}\". {advice}")),
            _ => Err(format!("does not show which column to fill. {advice}")),
        }
    }

    /// Whether a `guess` is mostly graded, while its title or an empty column speaks against it.
    fn is_doubtful(&self, guess: &Assignment, all: &[Assignment]) -> bool {
        let id = self.column(&["ID"]);
        // Canvas's "Points Possible" row has numbers, and no id.
        let students = || {
            self.rows
                .iter()
                .filter(|row| id.is_none_or(|id| !row.get(id).is_empty()))
        };
        let filled = |it: &Assignment| {
            students()
                .filter(|row| !row.get(it.column).is_empty())
                .count()
        };
        let graded = students()
            .filter(|row| is_number(row.get(guess.column)))
            .count();
        let has_rival = all.iter().any(|other| filled(other) == 0);
        graded * 2 > students().count() && (has_rival || !guess.names_queens())
    }

    /// The decimal mark nearest to the assignment's cells.
    pub(super) fn mark(&self, assignment: &Assignment, all: &[Assignment], separator: u8) -> Mark {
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
