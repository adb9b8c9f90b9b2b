//! Runs a student's own answer, for `trace`, `view` and `compare` to show.

use cases::Call;
use course::Exercise;
use course::trace::Recording;
use grader::{ExerciseReport, Mistake, NoRecording};

use crate::{Error, Workbook};

impl Workbook {
    /// The answer to `exercise`, graded and explained.
    pub fn report_on(&self, exercise: &Exercise) -> Result<ExerciseReport, Error> {
        let rubric = self.rubric_for(&[exercise])?;
        let mut report = self.grader()?.grade(&self.submission(&rubric)?, &rubric)?;
        Ok(report.exercises.remove(0))
    }

    /// That answer, run on `call`.
    pub fn record(&self, exercise: &'static Exercise, call: &Call) -> Result<Recording, Error> {
        let (name, path) = (exercise.name(), self.path_of(exercise));
        let Some(file) = self.answer(exercise)? else {
            return Err(Error::NoAnswer { name, path });
        };
        self.grader()?
            .record(exercise, &file, call)?
            .map_err(|cause| match cause {
                NoRecording::NotStarted => Error::NotStarted { name, path },
                NoRecording::CompileError(error) => Error::DoesNotCompile {
                    path,
                    message: error.message,
                },
            })
    }
}

/// The call to show: the one in which `mistake` was seen, unless the student asks for another
/// `size`. Failing that, it is on an empty board.
pub fn call_to_show(mistake: Option<&Mistake>, size: Option<usize>, default_size: usize) -> Call {
    let call = mistake
        .and_then(|it| it.moment.as_ref())
        .map(|it| it.call.clone());
    let call = call.filter(|call| size.is_none_or(|size| size == call.size));
    call.unwrap_or(Call::empty(size.unwrap_or(default_size)))
}
