//! A workbook that is checked again whenever it changes.

use course::Exercise;
use grader::{ExerciseReport, Grader, Report, Status, Submission};

use crate::{Error, Workbook};

/// Follows a student's saves.
///
/// It compares the files' contents, and asks the file system for no events. So it sees a save
/// that renames, one that comes during a check, and one on a network drive or under WSL.
#[derive(Debug)]
pub struct Session<'a> {
    workbook: &'a Workbook,
    grader: Grader,
    checked: Submission,
    last_seen: Submission,
    report: Report,
    /// The index of the exercise that the student is working on, until all are done.
    current: Option<usize>,
    just_passed: Option<usize>,
}

impl<'a> Session<'a> {
    /// Checks everything, and starts at the first exercise that needs work.
    pub fn start(workbook: &'a Workbook) -> Result<Session<'a>, Error> {
        let grader = workbook.grader()?;
        let checked = workbook.submission(&workbook.rubric)?;
        let report = grader.grade(&checked, &workbook.rubric)?;
        Ok(Session {
            current: report.first_to_work_on(),
            just_passed: None,
            last_seen: checked.clone(),
            workbook,
            grader,
            checked,
            report,
        })
    }

    /// Whether a save is waiting to be checked. It is once two looks in a row agree, so that a
    /// file is not caught half written, or between two renames.
    pub fn has_a_save(&mut self) -> bool {
        // An editor may hold a file locked while it saves.
        let Ok(seen) = self.workbook.submission(&self.workbook.rubric) else {
            return false;
        };
        let is_settled = seen == self.last_seen;
        self.last_seen = seen;
        is_settled && self.last_seen != self.checked
    }

    /// Checks the exercises whose files have changed.
    pub fn check_the_save(&mut self) -> Result<(), Error> {
        let rubric = &self.workbook.rubric;
        let names = rubric.exercises().map(Exercise::name);
        let changed: Vec<&str> = names
            .filter(|&it| self.last_seen.get(it) != self.checked.get(it))
            .collect();
        let fresh = self.grader.grade(&self.last_seen, &rubric.only(&changed))?;

        let mut exercises = self.report.exercises.clone();
        let (mut failed, mut passed) = (None, None);
        for new in fresh.exercises {
            let index = exercises.iter().position(|old| old.name == new.name);
            let index = index.expect("both come from one rubric");
            match new.status {
                Status::Passed => passed = Some(index),
                _ => failed = failed.or(Some(index)),
            }
            exercises[index] = new;
        }
        self.report = Report::scored(exercises, rubric);
        self.checked = self.last_seen.clone();
        self.current = failed.or_else(|| self.unfinished_after(passed?));
        self.just_passed = passed;
        Ok(())
    }

    /// Moves on to the next exercise that has not passed.
    pub fn skip(&mut self) {
        self.current = self.current.and_then(|index| self.unfinished_after(index));
        self.just_passed = None;
    }

    /// The latest verdict on everything.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The exercise that the student is working on, until all are done.
    pub fn current(&self) -> Option<&ExerciseReport> {
        self.current.map(|index| &self.report.exercises[index])
    }

    /// The exercise that passed at the last save.
    pub fn just_passed(&self) -> Option<&ExerciseReport> {
        self.just_passed.map(|index| &self.report.exercises[index])
    }

    /// The next in the order of the course, going round. Optional ones come when nothing with
    /// points is left.
    fn unfinished_after(&self, index: usize) -> Option<usize> {
        let exercises = &self.report.exercises;
        let round = (1..=exercises.len()).map(|step| (index + step) % exercises.len());
        let unfinished = round.filter(|&it| exercises[it].is_unfinished());
        unfinished.min_by_key(|&it| exercises[it].max_score == 0.0)
    }
}
