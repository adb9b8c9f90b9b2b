//! What the commands that work in a student's folder share.

use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, bail};
use cases::Call;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use course::trace::Recording;
use course::{EXERCISES, Exercise};
use grader::{ExerciseReport, Mistake, NoRecording};
use workbook::Workbook;

/// Where the student's exercises are.
#[derive(Debug, clap::Args)]
pub(crate) struct Folder {
    /// The folder of your exercises, if you are not in it
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
}

impl Folder {
    pub(crate) fn open(&self) -> anyhow::Result<Workbook> {
        Ok(Workbook::find(self.dir.as_deref())?)
    }
}

/// Reads an exercise's name. `--help` lists them all, each with its task.
pub(crate) fn exercise() -> impl TypedValueParser<Value = &'static Exercise> {
    let names = EXERCISES.iter().map(|it| {
        let other_names = [it.file_name(), it.path(), it.name().replace('_', "-")];
        PossibleValue::new(it.name())
            .help(it.title)
            .aliases(other_names)
    });
    PossibleValuesParser::new(names).map(|typed| {
        let name = typed
            .trim_start_matches("src/")
            .trim_end_matches(".rs")
            .replace('-', "_");
        course::exercise(&name).expect("clap has checked it")
    })
}

/// The student's answer, run on `call`.
pub(crate) fn record(
    exercise: &'static Exercise,
    dir: Option<&Path>,
    call: &Call,
) -> anyhow::Result<Recording> {
    let workbook = Workbook::find(dir)?;
    let (name, path) = (exercise.name(), workbook.path_of(exercise));
    let missing = || {
        format!(
            "there is no {}. `queens reset {name}` brings it back",
            path.display()
        )
    };
    let file = workbook.answer(exercise)?.with_context(missing)?;
    match workbook.grader()?.record(exercise, &file, call)? {
        Ok(recording) => Ok(recording),
        Err(NoRecording::NotStarted) => {
            bail!(
                "{name} is not started, so there is nothing to show. Replace the todo!() in {}",
                file.path
            )
        }
        Err(NoRecording::CompileError(error)) => {
            bail!(
                "{} must compile before it can be run:\n\n{}",
                file.path,
                error.message
            )
        }
    }
}

/// What is wrong with the student's answer, if it runs and fails.
pub(crate) fn diagnosis(
    exercise: &'static Exercise,
    dir: Option<&Path>,
) -> anyhow::Result<Option<Mistake>> {
    let workbook = Workbook::find(dir)?;
    let rubric = workbook.rubric_for(&[exercise])?;
    let mut report = workbook
        .grader()?
        .grade(&workbook.submission(&rubric)?, &rubric)?;
    Ok(report.exercises.pop().and_then(|it| it.diagnosis))
}

/// A label in the style of the diagnoses' `help:`.
pub(crate) fn label(word: &str) -> String {
    let style: Style = AnsiColor::Cyan.on_default().bold();
    format!("{style}{word}{style:#}:")
}

/// An exercise's explanation, and the command to try next.
pub(crate) fn explanation(report: &ExerciseReport) -> String {
    let next = workbook::next_command(report);
    format!("{}{} {next}\n", report.explanation(true), label("next"))
}

/// The first `hints` of `exercise`, numbered.
pub(crate) fn numbered_hints(exercise: &Exercise, hints: &[&str]) -> String {
    let mut text = String::new();
    for (index, hint) in hints.iter().enumerate() {
        let heading = label(&format!("hint {} of {}", index + 1, exercise.hints().len()));
        let options = textwrap::Options::new(80)
            .initial_indent("  ")
            .subsequent_indent("  ");
        text += &format!("{heading}\n{}\n", textwrap::fill(hint, options));
    }
    text
}
