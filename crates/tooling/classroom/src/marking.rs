//! Grades the class on all cores, and saves each verdict as it comes, so that a later run redoes
//! only what has changed.

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use course::Rubric;
use grader::{Grader, Repair, Report, SourceFile};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::class::{Status, Student};
use crate::download::{Answer, Problem};
use crate::hash::sha256;
use crate::out_folder::write_whole;

const SAVED_VERSION: u32 = 1;

pub(crate) struct Marker<'a> {
    grader: &'a Grader,
    rubric: &'a Rubric,
    folder: PathBuf,
    /// A hash of everything but the answers that a verdict depends on.
    conditions: String,
}

/// How many submissions were graded in this run, and how many kept an earlier verdict.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marked {
    pub graded_now: usize,
    pub unchanged: usize,
}

/// A student's file: the hash of the rest on one line, and this as JSON.
#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    conditions: String,
    answers: Vec<Answer>,
    report: Report,
    /// For each exercise of the report, whose own JSON leaves them out.
    #[serde(default)]
    repairs: Vec<Option<Repair>>,
}

impl Saved {
    fn may_be_our_fault(&self) -> bool {
        let mut concerns = self.report.exercises.iter().flat_map(|it| &it.concerns);
        concerns.any(|concern| concern.may_be_ours())
    }
}

impl<'a> Marker<'a> {
    pub(crate) fn new(
        grader: &'a Grader,
        rubric: &'a Rubric,
        folder: PathBuf,
    ) -> Result<Marker<'a>, Error> {
        fs::create_dir_all(&folder).map_err(Error::writing(&folder))?;
        // Two builds of one version may judge differently.
        let build = std::env::current_exe()
            .and_then(fs::metadata)
            .ok()
            .map(|it| (it.len(), it.modified().ok()));
        let conditions = format!(
            "{build:?} {} {} {}",
            grader.toolchain(),
            grader.confinement(),
            rubric.to_toml()
        );
        Ok(Marker {
            grader,
            rubric,
            folder,
            conditions: sha256(conditions.as_bytes()),
        })
    }

    /// Gives a report to each student who has answers, or a status that says why not.
    pub(crate) fn mark(
        &self,
        students: &mut [Student],
        only: Option<usize>,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Marked, Error> {
        let mut due = Vec::new();
        for (at, student) in students
            .iter_mut()
            .enumerate()
            .filter(|(_, it)| !it.answers.is_empty())
        {
            match (only, self.load(student)) {
                (Some(only), Some(saved)) if only != at && saved.conditions != self.conditions => {
                    let problem = "holds grades from another rubric, toolchain or build of queens. \
                                   Give the same --rubric, or leave out --only to grade everyone";
                    return Err(Error::input(
                        self.folder.ancestors().nth(2).unwrap_or(&self.folder),
                        problem,
                    ));
                }
                (Some(only), _) if only != at => {}
                (None, Some(saved))
                    if saved.conditions == self.conditions
                        && saved.answers == student.answers
                        && !saved.may_be_our_fault() => {}
                _ => due.push(student),
            }
        }

        // Reports go to the disk and are read back at the end: each case starts a process, and
        // that is the slower the more memory we hold.
        let (graded_now, done) = (due.len(), AtomicUsize::new(0));
        progress(0, graded_now);
        due.into_par_iter()
            .with_max_len(1)
            .try_for_each(|student| {
                self.grade(student)?;
                progress(done.fetch_add(1, Ordering::Relaxed) + 1, graded_now);
                Ok::<(), Error>(())
            })?;

        let gradable = |student: &&mut Student| {
            !student.answers.is_empty() && student.status != Status::OurFault
        };
        for student in students.iter_mut().filter(gradable) {
            self.take_saved(student, only.is_some());
        }
        let reached = students.iter().filter(|it| {
            it.report.is_some() || (it.status == Status::OurFault && !it.answers.is_empty())
        });
        Ok(Marked {
            graded_now,
            unchanged: reached.count().saturating_sub(graded_now),
        })
    }

    fn grade(&self, student: &mut Student) -> Result<(), Error> {
        let graded = panic::catch_unwind(AssertUnwindSafe(|| {
            grade_answers(self.grader, &student.answers, self.rubric)
        }));
        match graded.unwrap_or_else(|_| Err("the grader crashed".to_owned())) {
            Ok(report) => {
                let saved = Saved {
                    version: SAVED_VERSION,
                    conditions: self.conditions.clone(),
                    answers: student.answers.clone(),
                    repairs: report
                        .exercises
                        .iter()
                        .map(|it| it.repair.clone())
                        .collect(),
                    report,
                };
                let json = serde_json::to_string(&saved).expect("a report is plain data");
                write_whole(
                    &self.path(student),
                    format!("{}\n{json}", sha256(json.as_bytes())).as_bytes(),
                )
            }
            Err(fault) => {
                student.fail(Problem::Fault(fault));
                Ok(())
            }
        }
    }

    fn take_saved(&self, student: &mut Student, others_are_skipped: bool) {
        match self.load(student) {
            Some(mut saved) => {
                for (exercise, repair) in saved.report.exercises.iter_mut().zip(saved.repairs) {
                    exercise.repair = repair;
                }
                if saved.answers != student.answers {
                    student.notes.push(
                        "the files have changed since this grade; grade again without --only"
                            .to_owned(),
                    );
                    student.answers = saved.answers;
                }
                student.report = Some(saved.report);
            }
            None if others_are_skipped => student.status = Status::Skipped,
            None => student.fail(Problem::Fault(
                "the saved result could not be read back".to_owned(),
            )),
        }
    }

    /// A file that is missing, damaged or of another version is no result.
    fn load(&self, student: &Student) -> Option<Saved> {
        let text = fs::read_to_string(self.path(student)).ok()?;
        let (_, json) = text
            .split_once('\n')
            .filter(|(hash, json)| *hash == sha256(json.as_bytes()))?;
        serde_json::from_str(json)
            .ok()
            .filter(|saved: &Saved| saved.version == SAVED_VERSION)
    }

    fn path(&self, student: &Student) -> PathBuf {
        self.folder
            .join(&sha256(student.submission.as_deref().unwrap_or_default().as_bytes())[..32])
    }
}

/// The verdict on one submission, or our own fault.
pub(crate) fn grade_answers(
    grader: &Grader,
    answers: &[Answer],
    rubric: &Rubric,
) -> Result<Report, String> {
    let submission = answers
        .iter()
        .map(|it| {
            (
                it.exercise.clone(),
                SourceFile {
                    path: it.path.clone(),
                    text: it.source.clone(),
                    is_too_large: it.is_too_large,
                },
            )
        })
        .collect();
    grader
        .grade(&submission, rubric)
        .map_err(|fault| fault.to_string())
}
