//! What a run tells the instructor in the terminal.

use std::fmt;
use std::path::PathBuf;

use crate::class::Status;
use crate::download::System;
use crate::marking::Marked;
use crate::number::{counted, median, show};
use crate::outputs::{self, Results};
use crate::{Options, near_misses};

/// The report lists the rest.
const MOST_LISTED: usize = 10;

/// A run in a few lines, safe to print.
#[derive(Debug)]
pub struct Summary {
    lines: Vec<String>,
    faults: usize,
}

/// How a run differs from the last one into the same folder.
pub(crate) struct Changes {
    pub marked: Marked,
    pub has_another_rubric: bool,
    /// Where the results went that someone had edited.
    pub kept: Vec<PathBuf>,
}

impl Summary {
    /// How many students have no grade through our own fault.
    pub fn faults(&self) -> usize {
        self.faults
    }

    pub(crate) fn new(options: Options, results: &Results, changes: &Changes) -> Summary {
        let Changes { marked, kept, .. } = changes;
        let (class, tally) = (results.class, results.class.tally());
        let mut lines = Vec::new();
        let mut say = |label: &str, text: String| lines.push(format!("{label:<12} {text}"));

        let submissions = class
            .students
            .iter()
            .filter(|it| it.submission.is_some())
            .count();
        let layout = match class.system {
            System::Plain => "a folder or archive per student".to_owned(),
            system => format!("a {system} download"),
        };
        say(
            "Read",
            format!(
                "{layout}, with {}",
                counted(submissions, "submission", "submissions")
            ),
        );
        let rubric = options.rubric.map(|path| path.display().to_string());
        say(
            "Rubric",
            rubric.unwrap_or_else(|| "the default one".to_owned()),
        );
        if changes.has_another_rubric {
            let warning =
                "the last run had another rubric. If you meant that one, give it with --rubric";
            say("Warning", warning.to_owned());
        }
        say("Confinement", results.grader.confinement());
        say(
            "Graded",
            format!(
                "{} now, {} kept from an earlier run",
                marked.graded_now, marked.unchanged
            ),
        );
        let statuses: Vec<String> = tally
            .iter()
            .map(|(status, count)| format!("{count} {}", status.words()))
            .collect();
        say("Students", statuses.join(", "));
        if let Some(median) = median(class.students.iter().filter_map(|it| it.score())) {
            let late = class.students.iter().filter(|it| it.late).count();
            let adjusted = class
                .students
                .iter()
                .filter(|it| !it.adjustments.is_empty())
                .count();
            let max_score = show(results.rubric.max_score());
            say(
                "Scores",
                format!(
                    "median {} of {max_score}; {adjusted} adjusted; {late} late, at no cost",
                    show(median)
                ),
            );
        }
        let groups = near_misses::groups(class);
        let count = groups.iter().map(|it| it.members.len()).sum();
        if count > 0 {
            let answers = counted(count, "answer is", "answers are");
            say(
                "Near misses",
                format!("{answers} at most 3 small edits from passing; the report shows them"),
            );
            if results.rubric.policy.near_miss.is_empty() {
                let advice = "only their cases count. To give them credit, add [near_miss] to your \
                              rubric, as `queens rubric` shows";
                say("", advice.to_owned());
            }
        }
        if let Some((book, filled)) = results.gradebook {
            let cells = counted(filled.cells, "cell", "cells");
            say(
                "Gradebook",
                format!(
                    "{cells} of \"{}\" filled in {}",
                    book.column,
                    options.out.join(outputs::GRADEBOOK).display()
                ),
            );
            filled.notes.iter().for_each(|note| say("", note.clone()));
        }
        if let [first, ..] = &class.strays[..] {
            say(
                "Passed over",
                format!(
                    "{}, such as {first}",
                    counted(
                        class.strays.len(),
                        "item that is nobody's",
                        "items that are nobody's"
                    )
                ),
            );
        }
        for path in kept.iter().take(MOST_LISTED) {
            say(
                "Kept",
                format!("a file that had been changed, as {}", path.display()),
            );
        }
        say(
            "Report",
            options.out.join(outputs::REPORT).display().to_string(),
        );

        let looks = class.needing_a_look();
        if !looks.is_empty() {
            lines.extend([
                String::new(),
                format!(
                    "{} a look:",
                    counted(looks.len(), "student needs", "students need")
                ),
            ]);
        }
        for (_, student) in looks.iter().take(MOST_LISTED) {
            lines.push(format!(
                "  {} ({}), {}: {}",
                student.name,
                student.id,
                student.status.words(),
                student.notes.join(". ")
            ));
        }
        if looks.len() > MOST_LISTED {
            lines.push(format!(
                "  and {} more, in the report",
                looks.len() - MOST_LISTED
            ));
        }
        Summary {
            lines,
            faults: tally.get(&Status::OurFault).copied().unwrap_or(0),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A line end in a name must not pass for a line of ours.
        self.lines
            .iter()
            .try_for_each(|line| writeln!(f, "{}", text::printable(line).replace('\n', " ")))
    }
}
