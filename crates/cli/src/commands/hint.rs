//! `queens hint`

use std::io::Write;

use course::Exercise;

use super::Verdict;
use crate::student::{self, Folder};

/// Show the hints for an exercise, one more each time
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  queens hint one_arg")]
pub(crate) struct Args {
    /// The exercise
    #[arg(value_parser = student::exercise())]
    exercise: &'static Exercise,
    #[command(flatten)]
    folder: Folder,
}

pub(super) fn run(Args { exercise, folder }: Args) -> anyhow::Result<Verdict> {
    let hints = folder.open()?.more_hints(exercise)?;
    let next = match hints.len() < exercise.hints.len() {
        true => "try that, or ask again for one more",
        false => "that was the last hint. `queens check` says what is still wrong",
    };
    let (hints, label) = (
        student::numbered_hints(exercise, hints),
        student::label("next"),
    );
    writeln!(anstream::stdout(), "{hints}{label} {next}")?;
    Ok(Verdict::Done)
}
