//! What the commands that work in a student's folder share.

use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use course::{EXERCISES, Exercise};
use workbook::{Hints, Workbook};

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

/// A label in the style of the diagnoses' `help:`.
pub(crate) fn label(word: &str) -> String {
    let style: Style = AnsiColor::Cyan.on_default().bold();
    format!("{style}{word}{style:#}:")
}

/// A line that stands out as good news.
pub(crate) fn good_news(text: &str) -> String {
    let style: Style = AnsiColor::Green.on_default().bold();
    format!("{style}better{style:#}: {text}\n")
}

/// The hints, numbered.
pub(crate) fn numbered(hints: &Hints) -> String {
    let mut text = String::new();
    for (number, hint) in (1..).zip(&hints.shown) {
        let heading = label(&format!("hint {number} of {}", hints.count));
        let options = textwrap::Options::new(80)
            .initial_indent("  ")
            .subsequent_indent("  ");
        text += &format!("{heading}\n{}\n", textwrap::fill(hint, options));
    }
    text
}
