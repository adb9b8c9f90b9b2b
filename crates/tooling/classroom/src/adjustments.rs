//! The instructor's own changes to grades, from a small CSV: student, points, reason.

use std::path::Path;

use serde::Serialize;

use crate::Error;
use crate::number::{self, Mark, is_number};
use crate::table::{Row, Table};

/// What a new `adjustments.csv` holds.
pub(crate) const TEMPLATE: &str = "student,points,reason\n";

/// One line of the file.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Adjustment {
    #[serde(skip)]
    pub line: usize,
    #[serde(skip)]
    pub student: String,
    #[serde(flatten)]
    pub change: Change,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Change {
    /// `5` or `-2.5`: on top of the score.
    #[serde(rename = "points")]
    Add(f64),
    /// `set 80`: in place of the score, also where there is none.
    #[serde(rename = "set")]
    Set(f64),
}

impl std::fmt::Display for Change {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Change::Add(points) => write!(f, "{:+}", number::round(points)),
            Change::Set(points) => write!(f, "set to {}", number::show(points)),
        }
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<Adjustment>, Error> {
    parse(&Table::read(path)?).map_err(|problem| Error::input(path, problem))
}

/// `score` after `adjustments`. Points on top of no score are still no score.
pub(crate) fn apply(score: Option<f64>, adjustments: &[Adjustment]) -> Option<f64> {
    let (mut score, mut added) = (score, 0.0);
    for adjustment in adjustments {
        match adjustment.change {
            Change::Add(points) => added += points,
            Change::Set(points) => score = Some(points),
        }
    }
    score.map(|score| number::round((score + added).max(0.0)))
}

fn parse(table: &Table) -> Result<Vec<Adjustment>, String> {
    let column = |row: &Row, headings: &[&str]| {
        row.values()
            .position(|value| headings.contains(&value.to_lowercase().as_str()))
    };
    let header = table.rows.iter().enumerate().find_map(|(at, row)| {
        let student = column(row, &["student", "id", "student id", "username", "name"])?;
        let points = column(row, &["points", "adjustment"])?;
        let reason = column(row, &["reason", "comment", "note"]).unwrap_or(student.max(points) + 1);
        let width = row
            .values()
            .rposition(|value| !value.is_empty())
            .map_or(0, |last| last + 1);
        Some((at + 1, [student, points, reason], width.max(reason + 1)))
    });
    let (first, [student, points, reason], width) = header.unwrap_or((0, [0, 1, 2], 3));

    let adjustment = |row: &Row| {
        let (line, text) = (row.line, row.get(points));
        // A reason typed with commas and no quotes runs on into further cells.
        let mut words = vec![row.get(reason)];
        words.extend(row.values().skip(width).filter(|value| !value.is_empty()));
        if words.len() > 1 && is_number(words[0]) {
            let typed = format!("{text},{}", words[0]);
            return Err(format!(
                "line {line}: write {typed} as {}, or put it in quotes",
                typed.replace(',', ".")
            ));
        }
        let change = change(text).ok_or_else(|| {
            format!(
                "line {line}: \"{text}\" is not points. A line holds student, points and reason, \
                 and points are like 5, -2.5 or set 80"
            )
        })?;
        Ok(Adjustment {
            line,
            student: row.get(student).to_owned(),
            change,
            reason: words.join(", "),
        })
    };
    let is_remark = |row: &Row| row.get(0).starts_with('#') && change(row.get(points)).is_none();
    table.rows[first..]
        .iter()
        .filter(|row| !is_remark(row))
        .map(adjustment)
        .collect()
}

fn change(text: &str) -> Option<Change> {
    // Nobody adjusts by thousands, so either mark is the decimal one.
    let read = |text: &str| Mark::Point.read(&text.trim_start_matches('\'').replace(',', "."));
    match text.to_lowercase().strip_prefix("set") {
        Some(points) => read(points).map(Change::Set),
        None => read(text).map(Change::Add),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Result<Vec<Adjustment>, String> {
        parse(&Table::parse(text.as_bytes())?)
    }

    #[test]
    fn every_way_to_type_it_reads_the_same() {
        for text in [
            "student,points,reason\njdoe,-2.5,\"late, again\"",
            "jdoe, -2.5, late, again\r\n",
            "# week 3\nReason;Student;Points\nlate, again;jdoe;−2,5\n;;\n",
            "Adjustments,,\nstudent,points,reason\njdoe,\"-2,50\",late, again",
        ] {
            let [
                Adjustment {
                    student,
                    change,
                    reason,
                    ..
                },
            ] = &parsed(text).unwrap()[..]
            else {
                panic!("{text}")
            };
            assert_eq!(
                (&**student, *change, &**reason),
                ("jdoe", Change::Add(-2.5), "late, again")
            );
        }
        assert_eq!(parsed(TEMPLATE), Ok(Vec::new()));
    }

    #[test]
    fn points_that_are_not_plain_are_refused_with_their_line() {
        let problem = |line| parsed(&format!("{TEMPLATE}{line}")).unwrap_err();
        assert!(problem("jdoe,10%,late").starts_with("line 2: \"10%\" is not points"));
        assert!(problem("jdoe,NaN,late").starts_with("line 2: \"NaN\" is not points"));
        assert_eq!(
            problem("jdoe,2,5,late"),
            "line 2: write 2,5 as 2.5, or put it in quotes"
        );
    }

    #[test]
    fn only_set_makes_a_grade_where_there_is_none() {
        let after = |score, lines| apply(score, &parsed(lines).unwrap());
        assert_eq!(after(Some(50.0), "a,+5,x\na,-1,y"), Some(54.0));
        assert_eq!(after(Some(3.0), "a,-10,x"), Some(0.0));
        assert_eq!(after(None, "a,-10,x"), None);
        assert_eq!(after(None, "a,-10,x\na,set 80,y"), Some(70.0));
    }
}
