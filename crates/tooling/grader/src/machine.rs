//! Tells the machine's faults from an answer's, by running the reference in the same way.

use std::sync::{Arc, Mutex, PoisonError};

use cases::Call;
use cases::process::{Job, Limits, Run, Stop};
use course::{EXERCISES, Exercise};

use crate::compile::Compiler;
use crate::error::Error;
use crate::program::{Program, Source};

/// The reference needs about a hundredth of the default time for this size, and gets a third.
const SIZE: usize = 10;

#[derive(Debug)]
pub(crate) struct Machine {
    pub(crate) compiler: Compiler,
    /// It is compiled when a run first gives cause for doubt.
    reference: Mutex<Option<Arc<Program>>>,
}

impl Machine {
    pub(crate) fn new(compiler: Compiler) -> Machine {
        Machine {
            compiler,
            reference: Mutex::default(),
        }
    }

    /// Runs a job. A crash counts only if the machine is then shown to be sound and it comes
    /// again, since the system kills processes too.
    pub(crate) fn run(
        &self,
        program: &Program,
        exercise: &Exercise,
        job: &Job,
    ) -> Result<Run, Error> {
        let run = program.run(exercise, job, None)?;
        if run.stop == Some(Stop::Crashed) || (!run.has_started && run.stop == Some(Stop::Exited)) {
            self.check(Limits::DEFAULT)?;
            return program.run(exercise, job, None);
        }
        Ok(run)
    }

    /// Fails unless the machine runs programs, and fast enough for `limits` to be fair.
    pub(crate) fn check(&self, limits: Limits) -> Result<(), Error> {
        let calls = [Call::empty(SIZE)];
        let mut job = Job::untraced(&calls, limits.allowance(&calls));
        job.allowance.time /= 3;
        let run = self.reference()?.run(EXERCISES[0], &job, None)?;
        match &run.stop {
            None => Ok(()),
            Some(Stop::OutOfTime) => Err(Error::SlowMachine),
            Some(stop) => Err(Error::launch(stop, &run)),
        }
    }

    fn reference(&self) -> Result<Arc<Program>, Error> {
        let mut known = self
            .reference
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let program = match known.take() {
            Some(program) => program,
            None => self
                .compiler
                .compile_ours(Source::answer(EXERCISES[0], &EXERCISES[0].solution()))?,
        };
        Ok(Arc::clone(known.insert(program)))
    }

    /// Compiles and starts a stub, to learn that confinement lets us before any answer is blamed.
    pub(crate) fn try_out(&self) -> Result<(), Error> {
        let exercise = EXERCISES[0];
        let program = self
            .compiler
            .compile_ours(Source::answer(exercise, &exercise.stub()))?;
        let run = program.run(
            exercise,
            &Job::untraced(&[], Limits::DEFAULT.allowance(&[])),
            None,
        )?;
        run.stop
            .as_ref()
            .map_or(Ok(()), |stop| Err(Error::launch(stop, &run)))
    }
}
