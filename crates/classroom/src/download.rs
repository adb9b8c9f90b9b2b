//! From a course system's download to each student's answers.
//!
//! [`container`] lists the entries, [`layout`] sorts them by student, [`attempts`] takes the
//! latest, [`unpack`] finds the files that are named after exercises, and [`choose`] picks one for
//! each.

mod attempts;
mod choose;
mod container;
mod file_names;
mod layout;
mod names;
mod unpack;
mod zip_listing;

use std::fmt;
use std::path::Path;

use course::Rubric;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::squeeze::squeezed;
use attempts::latest_answers;
use container::Container;
use file_names::{Format, Likeness};
use layout::{Item, Layout, Pile};
pub(crate) use names::System;

/// Everything that a class handed in.
pub(crate) struct Download {
    pub system: System,
    pub submissions: Vec<Submission>,
    /// Loose items that are nobody's.
    pub strays: Vec<String>,
}

/// What one student handed in.
#[derive(Debug)]
pub(crate) struct Submission {
    pub owner: Owner,
    pub late: bool,
    /// How the name of a feedback file must begin for the course system to take it back.
    pub feedback_prefix: Option<String>,
    /// At most one for each exercise.
    pub answers: Result<Vec<Answer>, Problem>,
    /// What a person should look at.
    pub notes: Vec<String>,
}

/// A student, as far as the download tells.
#[derive(Clone, Debug)]
pub(crate) struct Owner {
    /// Whose naming gave the id.
    pub system: System,
    pub id: String,
    pub name: String,
    /// Every reading of the id, for the roster to choose from.
    pub keys: Vec<String>,
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name == self.id {
            true => f.write_str(&self.id),
            false => write!(f, "{} ({})", self.name, self.id),
        }
    }
}

/// The file that answers one exercise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub exercise: String,
    /// Where it lay in the submission.
    pub path: String,
    /// Of the bytes as they were handed in.
    pub sha256: String,
    pub source: String,
}

/// Why a submission can't be graded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Unreadable(String),
    Ambiguous(String),
    /// Ours, not the student's.
    Fault(String),
}

/// The files to look for.
pub(crate) struct Wanted {
    /// Every exercise of the course, so that `add_queen_from.rs` is never taken for `add_queen`.
    known: Vec<&'static str>,
    /// Those that the rubric grades.
    graded: Vec<&'static str>,
    /// Those of them that are worth any points.
    counted: Vec<&'static str>,
    /// The handout's stubs, which give way to any other file for their exercise. They are
    /// squeezed, since an editor or another release may have laid them out differently.
    stubs: Vec<String>,
    /// The handout's tests, which share their names with the exercises.
    tests: Vec<String>,
}

impl Wanted {
    pub(crate) fn new(rubric: &Rubric) -> Wanted {
        let counted = rubric
            .parts
            .iter()
            .filter(|part| part.points + part.bonus > 0.0);
        Wanted {
            known: course::EXERCISES.iter().map(|it| it.name()).collect(),
            graded: rubric.exercises().map(|it| it.name()).collect(),
            counted: counted
                .flat_map(|part| &part.exercises)
                .map(|it| it.name())
                .collect(),
            stubs: rubric.exercises().map(|it| squeezed(&it.stub())).collect(),
            tests: rubric
                .exercises()
                .map(|it| squeezed(&course::handout::test_file(it).text))
                .collect(),
        }
    }

    fn exercise(&self, file: &str) -> Option<(&'static str, Likeness)> {
        file_names::exercise(file, self.known.iter().copied())
    }

    fn is_graded(&self, exercise: &str) -> bool {
        self.graded.contains(&exercise)
    }

    fn is_stub(&self, source: &str) -> bool {
        self.stubs.contains(&squeezed(source))
    }

    /// Whether `answers` hold more than a stub for `exercise`.
    fn is_started(&self, exercise: &str, answers: &[Answer]) -> bool {
        let mut answers = answers.iter();
        answers.any(|it| it.exercise == exercise && !self.is_stub(&it.source))
    }

    fn is_test(&self, source: &str) -> bool {
        self.tests.contains(&squeezed(source))
    }
}

/// Reads the zip or folder at `path`.
pub(crate) fn read(path: &Path, wanted: &Wanted) -> Result<Download, Error> {
    let container = Container::open(path)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let Some(layout) = layout::detect(&container, &name, wanted) else {
        let problem = "looks like one student's work. Grade that with `queens check --dir`, \
                       or give a folder that holds a folder or zip for each student";
        return Err(Error::input(path, problem));
    };
    if layout.piles.is_empty() {
        let problem = "holds no submissions. Give a download from Canvas, Moodle, Blackboard or \
                       Brightspace, or a folder that holds a folder or zip for each student";
        return Err(Error::input(path, problem));
    }
    Ok(wrapped_download(&container, &layout, wanted)
        .unwrap_or_else(|| collect(&container, layout, wanted)))
}

/// Reads a folder that holds one student's upload.
pub(crate) fn read_one(
    folder: &Path,
    wanted: &Wanted,
    notes: &mut Vec<String>,
) -> Result<Result<Vec<Answer>, Problem>, Error> {
    let container = Container::open(folder)?;
    let entries = container.entries.iter();
    let items: Vec<Item> = entries
        .map(|entry| Item {
            entry,
            upload: names::Upload::default(),
            path: entry.path.clone(),
        })
        .collect();
    Ok(latest_answers(&container, &items, wanted, notes))
}

/// The class's download, if all that `container` holds is the zip of it.
fn wrapped_download(container: &Container, layout: &Layout, wanted: &Wanted) -> Option<Download> {
    let [Pile { owner, items }] = &layout.piles[..] else {
        return None;
    };
    let [item] = &items[..] else { return None };
    let (name, format) = file_names::archive(&item.upload.file)?;
    if owner.system != System::Plain || format != Format::Zip {
        return None;
    }
    let (file, _) = container
        .read(item.entry, |file| unpack::spill(file, &item.path))
        .ok()?
        .ok()?;
    let inner = Container::from_zip(file).ok()?;
    let layout = layout::detect(&inner, name, wanted)?;
    (layout.system != System::Plain).then(|| collect(&inner, layout, wanted))
}

fn collect(container: &Container, layout: Layout, wanted: &Wanted) -> Download {
    let submission = |Pile { owner, items }| {
        let items: Vec<Item> = items;
        let mut notes = Vec::new();
        let newest = items.iter().max_by_key(|item| {
            (
                item.upload.serial,
                item.upload
                    .feedback_prefix
                    .as_ref()
                    .is_some_and(|it| it.contains("_file")),
            )
        });
        Submission {
            owner,
            late: newest.is_some_and(|item| item.upload.late),
            feedback_prefix: newest.and_then(|item| item.upload.feedback_prefix.clone()),
            answers: latest_answers(container, &items, wanted, &mut notes),
            notes,
        }
    };
    Download {
        system: layout.system,
        submissions: layout.piles.into_par_iter().map(submission).collect(),
        strays: layout.strays,
    }
}

#[cfg(test)]
mod tests;
