//! From a submission to its report.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use cases::Call;
use cases::process::{Limits, Stop};
use course::trace::Recording;
use course::{Exercise, Rubric};
use tutor::{Concern, Purpose, Seen};

use crate::compile::{Compiled, Compiler, Source};
use crate::error::Error;
use crate::judge::{self, KnownCase, Trial};
use crate::lab::Lab;
use crate::machine::Machine;
use crate::platform::{Confinement, Jail};
use crate::program::Program;
use crate::report::{CaseReport, CompileError, ExerciseReport, Report, Status};
use crate::{libraries, scratch};
use crate::submission::{SourceFile, Submission};

/// An exercise's name, and the seed of its hidden cases.
type CasesKey = (&'static str, Option<u64>);

/// Grades submissions, from any number of threads.
///
/// Once there is one, Ctrl-C and SIGTERM clean up after it before they end the program.
#[derive(Debug)]
pub struct Grader {
    machine: Machine,
    known_cases: Mutex<HashMap<CasesKey, Arc<[KnownCase]>>>,
}

/// Why there is no recording of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoRecording {
    /// It doesn't compile.
    CompileError(CompileError),
    /// It is still the stub.
    NotStarted,
}

impl Grader {
    /// Finds the rustc that cargo would use in `folder`, and builds the libraries that answers need
    /// unless they are in the cache.
    pub fn new(folder: &Path) -> Result<Grader, Error> {
        Grader::with_cache(folder, libraries::usual_cache())
    }

    /// The same with a cache in another place, or with none.
    pub fn with_cache(folder: &Path, cache: Option<PathBuf>) -> Result<Grader, Error> {
        scratch::clean_up_on_signals();
        Ok(Grader {
            machine: Machine::new(Compiler::new(folder, cache)?),
            known_cases: Mutex::default(),
        })
    }

    /// The same for other people's code, which is confined while it compiles and while it runs.
    pub fn confined(confinement: Confinement) -> Result<Grader, Error> {
        let jails = Jail::firmest_first(confinement).map_err(Error::NoConfinement)?;
        let mut grader = Grader::new(Path::new("."))?;
        // A toolchain in an unusual place may need what the firmest jail denies it.
        let mut cause = None;
        for jail in jails {
            grader.machine.compiler.jail = Some(Arc::new(jail));
            match grader.machine.try_out() {
                Ok(()) => return Ok(grader),
                Err(error) => cause = cause.or(Some(error)),
            }
        }
        grader.machine.compiler.jail = None;
        grader.machine.try_out()?;
        match cause.filter(|_| confinement == Confinement::Required) {
            Some(cause) => Err(Error::NoConfinement(format!(
                "the toolchain fails when it is confined ({cause})"
            ))),
            None => Ok(grader),
        }
    }

    /// What is in force, in words.
    pub fn confinement(&self) -> String {
        let jail = self.machine.compiler.jail.as_ref();
        jail.map_or(
            "none: students' code could use your files as you can".to_owned(),
            |jail| jail.describe(),
        )
    }

    /// The compiler's version, as `rustc --version` has it.
    pub fn toolchain(&self) -> &str {
        let identity = &self.machine.compiler.toolchain.identity;
        identity.lines().next().unwrap_or_default()
    }

    /// Grades every exercise of `rubric`.
    pub fn grade(&self, submission: &Submission, rubric: &Rubric) -> Result<Report, Error> {
        let started: Vec<Source> = rubric
            .exercises()
            .filter_map(|exercise| Some((exercise, submission.get(exercise.name())?)))
            .filter(|(exercise, file)| !file.is_too_large && file.text != exercise.stub())
            .map(|(exercise, file)| (exercise, &*file.text))
            .collect();
        let mut compiled = self.machine.compiler.compile_all(&started)?;
        let mut exercises = Vec::new();
        for exercise in rubric.exercises() {
            let name = exercise.name();
            exercises.push(self.judge(
                exercise,
                submission.get(name),
                compiled.remove(name),
                rubric,
            )?);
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
        if file.is_too_large {
            return Ok(Err(NoRecording::CompileError(file.size_error())));
        }
        let program = match self
            .machine
            .compiler
            .compile((exercise, &file.text), Purpose::Judge)?
        {
            Ok(program) => program,
            Err(refusal) => {
                return Ok(Err(NoRecording::CompileError(
                    refusal.for_student(exercise, file),
                )));
            }
        };
        let lab = Lab::new(
            &self.machine,
            exercise,
            Some(&program),
            &[],
            Limits::DEFAULT,
        );
        let recording = lab.lend(|lab| tutor::record(exercise, &file.text, call, lab))?;
        let is_todo = recording.run.stop.as_ref().is_some_and(Stop::is_todo);
        Ok(match is_todo && !tutor::is_started(exercise, &file.text) {
            true => Err(NoRecording::NotStarted),
            false => Ok(recording),
        })
    }

    /// The verdict on one exercise, not yet scored.
    fn judge(
        &self,
        exercise: &'static Exercise,
        file: Option<&SourceFile>,
        compiled: Option<Compiled>,
        rubric: &Rubric,
    ) -> Result<ExerciseReport, Error> {
        let mut report = unrun(exercise, file, rubric);
        match (file, compiled) {
            (Some(file), Some(Ok(program))) => {
                self.run(exercise, file, &program, rubric, &mut report)?
            }
            (Some(file), Some(Err(refusal))) => {
                let error = refusal.for_student(exercise, file);
                report.concerns = tutor::concerns(exercise, &file.text, Seen::default());
                report
                    .concerns
                    .extend(error.line.is_none().then_some(Concern::NoLineBlamed));
                (report.status, report.compile_error) = (Status::CompileError, Some(error));
            }
            (Some(file), None) if file.is_too_large => {
                report.concerns.push(Concern::TooLarge);
                (report.status, report.compile_error) =
                    (Status::CompileError, Some(file.size_error()));
            }
            (Some(_), None) => report.status = Status::NotStarted,
            (None, _) => {}
        }
        Ok(report)
    }

    fn run(
        &self,
        exercise: &'static Exercise,
        file: &SourceFile,
        program: &Program,
        rubric: &Rubric,
        report: &mut ExerciseReport,
    ) -> Result<(), Error> {
        let cases = self.cases_of(exercise, rubric);
        let trials = judge::try_cases(&self.machine, program, exercise, &cases, rubric.limits);
        let trials: Vec<Trial> = trials.collect::<Result<_, _>>()?;
        for (case, trial) in report.cases.iter_mut().zip(&trials) {
            case.passed = trial.passed;
        }
        report.concerns = tutor::concerns(exercise, &file.text, judge::seen_in(&trials));
        report
            .concerns
            .extend(judge::may_be_the_machine(&trials).then_some(Concern::DependsOnTheMachine));

        if trials.iter().all(|trial| trial.passed) {
            (report.status, report.prints) = (Status::Passed, trials[0].prints.clone());
        } else if judge::only_reaches_todo(&trials) && !tutor::is_started(exercise, &file.text) {
            report.status = Status::NotStarted;
        } else {
            let visible = Vec::from_iter(
                trials
                    .into_iter()
                    .filter(|it| !it.hidden)
                    .map(|it| it.verdict),
            );
            let lab = Lab::new(
                &self.machine,
                exercise,
                Some(program),
                &cases,
                rubric.limits,
            );
            let mistake = lab
                .lend(|lab| tutor::diagnose(exercise, &file.text, &visible, rubric.limits, lab))?;
            (report.status, report.prints) = (Status::Failed, mistake.prints.clone());
            report.diagnosis = Some(mistake);
        }
        Ok(())
    }

    fn cases_of(&self, exercise: &Exercise, rubric: &Rubric) -> Arc<[KnownCase]> {
        let mut known = self
            .known_cases
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let cases = known.entry((exercise.name(), rubric.seed()));
        Arc::clone(cases.or_insert_with(|| judge::known_cases(exercise, rubric.seed()).into()))
    }
}

/// The report on an exercise whose file is missing.
fn unrun(exercise: &Exercise, file: Option<&SourceFile>, rubric: &Rubric) -> ExerciseReport {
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
        cases: judge::all_cases(exercise, rubric.seed())
            .map(unrun)
            .collect(),
        prints: String::new(),
        concerns: Vec::new(),
    }
}
