//! The verdict on one submission. Every output is a view of this.

use cases::Call;
use serde::{Deserialize, Serialize};

/// The verdict on one submission.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The version of this format.
    pub version: u32,
    /// The sum of the exercises' scores. A bonus can take it past the maximum.
    pub score: f64,
    /// The score for all that is required.
    pub max_score: f64,
    /// Each exercise of the rubric, in order.
    pub exercises: Vec<ExerciseReport>,
}

/// The verdict on one exercise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExerciseReport {
    /// The exercise's name.
    pub name: String,
    /// How it went.
    pub status: Status,
    /// The points earned, to two decimal places.
    pub score: f64,
    /// The points that it is worth in this submission.
    pub max_score: f64,
    /// Whether those count towards the maximum, and are not a bonus.
    pub required: bool,
    /// The path by which the student knows the file.
    pub file: String,
    /// What is wrong, if the status is `failed`. It tells nothing of hidden cases.
    pub diagnosis: Option<Diagnosis>,
    /// What the compiler said, if the status is `compile_error`.
    pub compile_error: Option<CompileError>,
    /// Each case. None passes unless the answer was run.
    pub cases: Vec<CaseReport>,
    /// The start of what the answer printed, in the call that the diagnosis is about or else in
    /// its first case.
    pub prints: String,
}

/// How an exercise went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Every case passed.
    Passed,
    /// Some case failed.
    Failed,
    /// The `todo!()` is still all there is.
    NotStarted,
    /// It doesn't compile.
    CompileError,
    /// There is no file.
    Missing,
}

/// The verdict on one case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseReport {
    /// The case's name.
    pub name: String,
    /// Whether it passed.
    pub passed: bool,
    /// Whether it is one that students can't see.
    pub hidden: bool,
}

/// Why an answer doesn't compile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CompileError {
    /// The line of the first error in the student's file.
    pub line: Option<u32>,
    /// rustc's own words, against the student's path.
    pub message: String,
}

/// What is wrong with an answer, where, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// The kind of mistake.
    pub kind: Kind,
    /// The line to look at.
    pub line: Option<u32>,
    /// What happened, with a drawing of the board at that moment.
    pub message: String,
    /// The mistake in a few words.
    pub title: String,
    /// The text of the line.
    pub code: String,
    /// A remark on that line.
    pub label: String,
    /// The question that leads to the fix.
    pub help: String,
    /// When it happened.
    #[serde(skip)]
    pub moment: Option<Moment>,
}

/// A point in a run, which [`Grader::record`](crate::Grader::record) can come back to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The call that was running.
    pub call: Call,
    /// The index of the move.
    pub move_index: usize,
}

/// The kinds of mistake. docs/grading.md describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)] // `Kind::summary` says it once, for readers and for users.
pub enum Kind {
    BacksUpByCalling,
    WrongAttackTest,
    StateSurvives,
    FirstChoiceOnly,
    ResultDropped,
    WrongUndo,
    OffByOne,
    HardCoded,
    BadBaseCase,
    MissingUndo,
    WrongArgument,
    UncheckedPlace,
    RepeatedWork,
    Underflow,
    NotRecursive,
    LoopsOverRows,
    RunawayRecursion,
    EndlessLoop,
    TooMuchOutput,
    OutOfMemory,
    Exited,
    Panic,
    WrongResult,
}

impl Kind {
    /// The mistake in a few words.
    pub fn summary(self) -> &'static str {
        match self {
            Kind::BacksUpByCalling => "the search backs up by calling, not by returning",
            Kind::WrongAttackTest => "the attack test is wrong",
            Kind::StateSurvives => "something is left over from an earlier search",
            Kind::FirstChoiceOnly => "a call gives up with squares untried",
            Kind::ResultDropped => "what the recursive call found is lost",
            Kind::WrongUndo => "the wrong queen is taken back, or at the wrong time",
            Kind::OffByOne => "a range is off by one",
            Kind::HardCoded => "something is built in that should be worked out",
            Kind::BadBaseCase => "the base case is wrong",
            Kind::MissingUndo => "a queen is never taken back",
            Kind::WrongArgument => "a call is given the wrong argument",
            Kind::UncheckedPlace => "a queen is placed without a check",
            Kind::RepeatedWork => "the same solution is found more than once",
            Kind::Underflow => "a subtraction goes below zero",
            Kind::NotRecursive => "the results are right, but the search is not recursive",
            Kind::LoopsOverRows => "the results are right, but a loop tries the rows",
            Kind::RunawayRecursion => "the recursion never ends",
            Kind::EndlessLoop => "the answer never finishes",
            Kind::TooMuchOutput => "the answer prints too much",
            Kind::OutOfMemory => "the answer uses too much memory",
            Kind::Exited => "the answer ends the whole program",
            Kind::Panic => "the answer panics",
            Kind::WrongResult => "the result is wrong",
        }
    }
}

impl Report {
    /// The version of the format that this release writes.
    pub const VERSION: u32 = 1;

    /// Whether all that is required passes, and all else that has been started.
    pub fn passes(&self) -> bool {
        !self.exercises.iter().any(ExerciseReport::needs_work)
    }

    /// The index of the exercise to look at first: one that is wrong, else one that is required,
    /// else any that is left.
    pub fn first_to_work_on(&self) -> Option<usize> {
        let first = |test: fn(&ExerciseReport) -> bool| self.exercises.iter().position(test);
        first(|it| matches!(it.status, Status::Failed | Status::CompileError))
            .or(first(ExerciseReport::needs_work))
            .or(first(ExerciseReport::is_unfinished))
    }
}

impl ExerciseReport {
    /// Whether there is anything left to do, required or not.
    pub fn is_unfinished(&self) -> bool {
        self.needs_work() || self.status == Status::NotStarted
    }

    /// Whether it is wrong, or is required and not done.
    fn needs_work(&self) -> bool {
        match self.status {
            Status::Passed => false,
            Status::Failed | Status::CompileError => true,
            Status::NotStarted | Status::Missing => self.required,
        }
    }
}

impl Status {
    /// The status in words.
    pub fn words(self) -> &'static str {
        match self {
            Status::Passed => "passed",
            Status::Failed => "failed",
            Status::NotStarted => "not started",
            Status::CompileError => "does not compile",
            Status::Missing => "missing",
        }
    }
}
