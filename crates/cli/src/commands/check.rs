//! `queens check`

use std::io::{self, Write};
use std::thread;

use course::Exercise;
use grader::Report;

use super::Verdict;
use crate::searching::note;
use crate::student::{self, Folder};

/// Grade your exercises, and say what is wrong with the first that fails
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  queens check
  queens check one_arg
  queens check --dir my-queens --format json")]
pub(crate) struct Args {
    /// The exercises to check; all of them by default
    #[arg(value_name = "EXERCISE", value_parser = student::exercise())]
    exercises: Vec<&'static Exercise>,
    #[command(flatten)]
    folder: Folder,
    /// How to write the result
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(super) fn run(args: Args) -> anyhow::Result<Verdict> {
    let workbook = args.folder.open()?;
    let rubric = workbook.rubric_for(&args.exercises)?;
    let submission = workbook.submission(&rubric)?;
    // Working out the snapshots takes a moment, and the compiler leaves a core free.
    let (report, warning) = thread::scope(|scope| {
        let warning = scope.spawn(|| workbook.warning_of_changed_tests());
        let report = workbook
            .grader()
            .and_then(|grader| grader.grade(&submission, &rubric));
        (report, warning.join().ok().flatten())
    });
    let report = report?;

    let is_named = !args.exercises.is_empty();
    let passes = match is_named {
        true => report
            .exercises
            .iter()
            .all(|it| it.status == grader::Status::Passed),
        false => report.passes(),
    };
    let written = match args.format {
        Format::Json => writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&report)?),
        Format::Text => write!(anstream::stdout(), "{}", as_text(&report, passes)),
    };
    let notes = workbook.notes_on(&report).into_iter().chain(warning);
    notes.map(Some).try_for_each(note)?;
    // A reader that has left must not turn a failure into a success.
    written.or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(error)
        }
    })?;
    Ok(if passes {
        Verdict::Done
    } else {
        Verdict::Failed
    })
}

fn as_text(report: &Report, passes: bool) -> String {
    let mut text = report.overview(true);
    let exercises = &report.exercises;
    if !passes {
        let first = &exercises[report.first_to_work_on().unwrap_or(0)];
        return format!("{text}\n{}", student::explanation(first));
    }
    if let Some(printer) = exercises.iter().find(|it| !it.prints.is_empty()) {
        text += &format!("\n{}", printer.explanation(true));
    }
    let next = if exercises.len() > 1 {
        "queens pack"
    } else {
        "queens check"
    };
    format!("{text}{} {next}\n", student::label("next"))
}
