//! Tells from an export's headings which system wrote it, and which columns identify a student.

use super::titles::{blackboard_title, brightspace_title, canvas_title};
use crate::download::System;
use crate::number::is_number;
use crate::table::{Row, Table};

/// A table from its heading on.
pub(super) struct Sheet<'a> {
    pub headings: Vec<&'a str>,
    pub rows: &'a [Row],
}

impl<'a> Sheet<'a> {
    /// The column with the first of `headings` that there is.
    pub(super) fn column(&self, headings: &[&str]) -> Option<usize> {
        headings.iter().find_map(|wanted| {
            self.headings
                .iter()
                .position(|heading| same(heading, wanted))
        })
    }

    pub(super) fn system(&self) -> System {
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
        } else if any(|heading| brightspace_title(heading).is_some())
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
    pub(super) fn moodle_maximum(&self) -> Option<usize> {
        let first = self.rows.first()?;
        self.column(&["Maximum Grade"]).or_else(|| {
            (2..self.headings.len()).rev().find(|&column| {
                let cell = first.get(column);
                is_number(cell) && self.rows.iter().all(|row| row.get(column) == cell)
            })
        })
    }

    pub(super) fn id_columns(&self, system: System) -> Vec<usize> {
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

    pub(super) fn name_columns(&self, system: System) -> Vec<usize> {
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
}

/// Whether two headings are the same, but for case and spacing.
pub(super) fn same(a: &str, b: &str) -> bool {
    let plain = |text: &str| {
        text.to_lowercase()
            .replace(|c: char| c.is_whitespace() || c == '_', "")
    };
    plain(a) == plain(b)
}

pub(super) fn quoted(headings: &[&str]) -> String {
    let quoted: Vec<String> = headings
        .iter()
        .map(|heading| format!("\"{heading}\""))
        .collect();
    quoted.join(", ")
}

/// The first row that is about as full as the fullest. Rows above it are titles.
pub(super) fn header_row(table: &Table) -> Option<usize> {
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
pub(super) fn participant(cell: &str) -> Option<(&str, &str)> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    (!word.is_empty() && word.len() < cell.len()).then(|| (word, &cell[word.len()..]))
}
