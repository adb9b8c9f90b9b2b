//! Compiles and runs versions of one answer for the tutor.

use std::cell::RefCell;
use std::sync::Arc;

use cases::process::{Job, Limits, Run, Stop};
use course::Exercise;
use probe::trial::Plan;
use tutor::{Complaint, Purpose};

use crate::error::Error;
use crate::judge::{self, KnownCase};
use crate::machine::Machine;
use crate::program::Program;

pub(crate) struct Lab<'a> {
    machine: &'a Machine,
    exercise: &'static Exercise,
    /// The answer as it is, if it compiles.
    answer: Option<&'a Program>,
    cases: &'a [KnownCase],
    limits: Limits,
    built: RefCell<Vec<Arc<Program>>>,
    fault: RefCell<Option<Error>>,
}

impl<'a> Lab<'a> {
    pub(crate) fn new(
        machine: &'a Machine,
        exercise: &'static Exercise,
        answer: Option<&'a Program>,
        cases: &'a [KnownCase],
        limits: Limits,
    ) -> Lab<'a> {
        Lab {
            machine,
            exercise,
            answer,
            cases,
            limits,
            built: RefCell::default(),
            fault: RefCell::default(),
        }
    }

    /// Does the tutor's `work`. Its result counts only if the machine never failed it.
    pub(crate) fn lend<T>(self, work: impl FnOnce(&dyn tutor::Lab) -> T) -> Result<T, Error> {
        let result = work(&self);
        self.fault.into_inner().map_or(Ok(result), Err)
    }

    /// Nothing more is tried after a fault.
    fn attempt<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Option<T> {
        if self.fault.borrow().is_some() {
            return None;
        }
        work().map_err(|fault| self.fault.replace(Some(fault))).ok()
    }
}

impl tutor::Lab for Lab<'_> {
    fn build(&self, source: &str, purpose: Purpose) -> Result<tutor::Program, Vec<Complaint>> {
        let compiled = self.attempt(|| {
            self.machine
                .compiler
                .compile((self.exercise, source), purpose)
        });
        let program = compiled
            .ok_or(Vec::new())?
            .map_err(|refusal| refusal.for_tutor(self.exercise))?;
        let mut built = self.built.borrow_mut();
        built.push(program);
        Ok(tutor::Program(built.len() - 1))
    }

    fn run(&self, program: Option<tutor::Program>, job: &Job, plan: Option<&Plan>) -> Run {
        let built = self.built.borrow();
        let program = program.map(|it| &*built[it.0]).or(self.answer);
        let run =
            program.and_then(|program| self.attempt(|| program.run(self.exercise, job, plan)));
        run.unwrap_or(Run {
            stop: Some(Stop::Crashed),
            ..Run::default()
        })
    }

    fn passes(&self, program: tutor::Program) -> bool {
        let program = &self.built.borrow()[program.0];
        let mut trials = judge::try_cases(
            self.machine,
            program,
            self.exercise,
            self.cases,
            self.limits,
        );
        trials.all(|trial| self.attempt(|| trial).is_some_and(|it| it.passed))
    }
}
