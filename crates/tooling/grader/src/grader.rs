//! From a submission to its report.

use std::collections::HashMap;
use std::slice;
use std::sync::{Arc, Mutex, PoisonError};

use cases::Call;
use cases::process::{Job, Limits, Stop};
use course::trace::Recording;
use course::{Exercise, Rubric};

use crate::compile::{Answer, Compiled, Compiler};
use crate::judge::{self, KnownCase};
use crate::platform::{Confinement, Jail};
use crate::program::Program;
use crate::{
    CaseReport, CompileError, Error, ExerciseReport, Report, SourceFile, Status, Submission,
    diagnose,
};

/// What a recording keeps: every permutation of size 6, and a whole search of size 10.
const MOST_MOVES_ON_A_SMALL_BOARD: usize = 20_000;
const MOST_MOVES_ON_A_LARGE_BOARD: usize = 500_000;

/// An exercise's name, and the seed of its hidden cases.
type CasesKey = (&'static str, Option<u64>);

/// Grades submissions, from any number of threads.
#[derive(Debug)]
pub struct Grader {
    compiler: Compiler,
    known_cases: Mutex<HashMap<CasesKey, Arc<[KnownCase]>>>,
}

/// Why there is no recording of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoRecording {
    /// It doesn't compile.
    CompileError(CompileError),
    /// It reaches a `todo!()` before it makes a move.
    NotStarted,
}

impl Grader {
    /// Finds rustc, and builds the libraries that answers need unless they are in the cache.
    pub fn new() -> Result<Grader, Error> {
        Ok(Grader {
            compiler: Compiler::new()?,
            known_cases: Mutex::default(),
        })
    }

    /// The same for other people's code, which is confined while it compiles and while it runs.
    pub fn confined(confinement: Confinement) -> Result<Grader, Error> {
        let jail = Jail::new(confinement).map_err(Error::NoConfinement)?;
        let mut grader = Grader::new()?;
        grader.compiler.jail = jail.map(Arc::new);
        // A toolchain in an unusual place may need files that it is now denied.
        if let Err(cause) = grader.compiler.try_out() {
            grader.compiler.jail = None;
            grader.compiler.try_out()?;
            if confinement == Confinement::Required {
                return Err(Error::NoConfinement(format!(
                    "the toolchain fails when it is confined ({cause})"
                )));
            }
        }
        Ok(grader)
    }

    /// What is in force, in words.
    pub fn confinement(&self) -> String {
        let jail = self.compiler.jail.as_ref();
        jail.map_or(
            "none: students' code could use your files as you can".to_owned(),
            |jail| jail.describe(),
        )
    }

    /// The compiler's version, as `rustc --version` has it.
    pub fn toolchain(&self) -> &str {
        self.compiler
            .toolchain
            .identity
            .lines()
            .next()
            .unwrap_or_default()
    }

    /// Grades every exercise of `rubric`.
    pub fn grade(&self, submission: &Submission, rubric: &Rubric) -> Result<Report, Error> {
        let started: Vec<Answer> = rubric
            .exercises()
            .filter_map(|exercise| Some((exercise, submission.get(exercise.name())?)))
            .filter(|(exercise, file)| file.text != exercise.stub())
            .collect();
        let mut compiled = self.compiler.compile_all(&started)?;
        let mut exercises = Vec::new();
        for exercise in rubric.exercises() {
            let (file, compiled) = (
                submission.get(exercise.name()),
                compiled.remove(exercise.name()),
            );
            exercises.push(self.judge(exercise, file, compiled, rubric)?);
        }
        Ok(Report::scored(exercises, rubric))
    }

    /// Makes one call of an answer, and keeps its moves.
    pub fn record(
        &self,
        exercise: &'static Exercise,
        file: &SourceFile,
        call: &Call,
    ) -> Result<Result<Recording, NoRecording>, Error> {
        let program = match self.compiler.compile((exercise, file))? {
            Ok(program) => program,
            Err(error) => return Ok(Err(NoRecording::CompileError(error))),
        };
        // On a small board, an answer that uses up its moves is stuck, and soon has no more to
        // show. On a large one a right answer does so too, and the recording is only cut.
        let is_small = call.size <= Limits::LARGEST_SMALL_BOARD;
        let mut job = Job {
            calls: vec![call.clone()],
            allowance: Limits::DEFAULT.allowance(slice::from_ref(call)),
            moves_to_trace: MOST_MOVES_ON_A_SMALL_BOARD,
        };
        if !is_small {
            job.moves_to_trace = MOST_MOVES_ON_A_LARGE_BOARD;
            job.allowance.moves = MOST_MOVES_ON_A_LARGE_BOARD;
        }
        let mut run = program.run(exercise, &job)?;
        if run.moves.is_empty() && run.stop.as_ref().is_some_and(Stop::is_todo) {
            return Ok(Err(NoRecording::NotStarted));
        }
        run.stop
            .take_if(|stop| !is_small && *stop == Stop::TooManyMoves);
        let is_cut = run.moves.len() == job.moves_to_trace;
        Ok(Ok(Recording {
            exercise,
            source: file.text.clone(),
            call: call.clone(),
            run,
            is_cut,
        }))
    }

    /// The verdict on one exercise, not yet scored.
    fn judge(
        &self,
        exercise: &'static Exercise,
        file: Option<&SourceFile>,
        compiled: Option<Compiled>,
        rubric: &Rubric,
    ) -> Result<ExerciseReport, Error> {
        let seed = rubric.hidden.and_then(|hidden| hidden.seed);
        let mut report = ExerciseReport::unrun(exercise, file, seed);
        match (file, compiled) {
            (Some(file), Some(Ok(program))) => {
                let cases = self.cases_of(exercise, seed);
                run_and_diagnose(
                    &program,
                    (exercise, file),
                    &cases,
                    rubric.limits,
                    &mut report,
                )?;
            }
            (_, Some(Err(error))) => {
                report.status = Status::CompileError;
                report.compile_error = Some(error);
            }
            (Some(_), None) => report.status = Status::NotStarted,
            (None, _) => report.status = Status::Missing,
        }
        Ok(report)
    }

    fn cases_of(&self, exercise: &Exercise, seed: Option<u64>) -> Arc<[KnownCase]> {
        let mut known = self
            .known_cases
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let cases = known.entry((exercise.name(), seed));
        Arc::clone(cases.or_insert_with(|| judge::known_cases(exercise, seed).into()))
    }
}

fn run_and_diagnose(
    program: &Program,
    (exercise, file): Answer,
    cases: &[KnownCase],
    limits: Limits,
    report: &mut ExerciseReport,
) -> Result<(), Error> {
    let trials = judge::try_cases(program, exercise, cases, limits)?;
    for (case, trial) in report.cases.iter_mut().zip(&trials) {
        case.passed = trial.passed();
    }
    if trials.iter().all(|trial| trial.passed()) {
        report.status = Status::Passed;
        report.prints.clone_from(&trials[0].run.prints);
        return Ok(());
    }
    match diagnose::diagnose(program, (exercise, file), &trials, limits)? {
        Some((diagnosis, prints)) => {
            report.status = Status::Failed;
            report.diagnosis = Some(diagnosis);
            report.prints = prints;
        }
        None => report.status = Status::NotStarted,
    }
    Ok(())
}

impl ExerciseReport {
    fn unrun(exercise: &Exercise, file: Option<&SourceFile>, seed: Option<u64>) -> ExerciseReport {
        let unrun = |(case, hidden): (cases::Case, bool)| CaseReport {
            name: case.name.to_string(),
            passed: false,
            hidden,
        };
        ExerciseReport {
            name: exercise.name().to_string(),
            status: Status::Missing,
            score: 0.0,
            max_score: 0.0,
            required: false,
            file: file.map_or_else(|| exercise.path(), |file| file.path.clone()),
            diagnosis: None,
            compile_error: None,
            cases: judge::all_cases(exercise, seed).map(unrun).collect(),
            prints: String::new(),
        }
    }
}
