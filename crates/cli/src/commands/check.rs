//! `queens check`

use std::io::{self, Write};
use std::thread;

use course::Exercise;
use grader::{Grader, Judged, Report};
use workbook::Workbook;

use super::Verdict;
use crate::searching::note;
use crate::student::{self, Folder, label};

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
    let (judged, warning) = thread::scope(|scope| {
        let warning = scope.spawn(|| workbook.warning_of_changed_tests());
        let judged = workbook
            .grader()
            .and_then(|it| Ok((it.judge(&submission, &rubric)?, it)));
        (judged, warning.join().ok().flatten())
    });
    let (mut judged, grader) = judged?;
    let passes = match args.exercises.is_empty() {
        true => judged.report.passes(),
        false => judged.report.all_pass(),
    };
    match args.format {
        Format::Json => {
            grader.explain_all(&mut judged)?;
            show(serde_json::to_string_pretty(&judged.report)? + "\n")?;
        }
        Format::Text => {
            // The verdict does not wait for the search for a mistake.
            show(judged.report.overview(true))?;
            match passes {
                true => show(after_a_pass(&workbook, &judged.report))?,
                false => show(after_a_failure(&workbook, &grader, &mut judged)?)?,
            }
        }
    }
    let notes = workbook.notes_on(&judged.report).into_iter().chain(warning);
    notes.map(Some).try_for_each(note)?;
    Ok(if passes {
        Verdict::Done
    } else {
        Verdict::Failed
    })
}

/// A reader that has left must not turn a failure into a success.
fn show(text: String) -> io::Result<()> {
    match write!(anstream::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn after_a_failure(
    workbook: &Workbook,
    grader: &Grader,
    judged: &mut Judged,
) -> anyhow::Result<String> {
    let index = judged.report.first_to_work_on().unwrap_or(0);
    let was_final = judged.report.is_score_final();
    grader.explain(judged, index, &|| false)?;
    grader.finish_score(judged, &|| false)?;

    let (report, first) = (&judged.report, &judged.report.exercises[index]);
    let mut text = "\n".to_string();
    text.extend(
        workbook
            .note_progress(first)
            .map(|it| student::good_news(&it) + "\n"),
    );
    text += &first.explanation(true);
    if !was_final {
        text += &format!("\n{}", report.final_score(true));
    }
    Ok(format!(
        "{text}{} {}\n",
        label("next"),
        workbook::next_command(first)
    ))
}

fn after_a_pass(workbook: &Workbook, report: &Report) -> String {
    for exercise in &report.exercises {
        workbook.note_progress(exercise);
    }
    let printer = report.exercises.iter().find(|it| !it.prints.is_empty());
    let prints = printer.map_or(String::new(), |it| format!("\n{}", it.explanation(true)));
    let next = if report.exercises.len() > 1 {
        "queens pack"
    } else {
        "queens check"
    };
    format!("{prints}{} {next}\n", label("next"))
}
