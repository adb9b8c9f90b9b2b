//! `queens compare`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;
use cases::Call;
use clap::ArgAction;
use course::trace::Recording;
use course::{Exercise, Start, Variant};
use explain::comparison::{self, Plan};
use explain::{Subject, advice};
use workbook::Workbook;

use super::Verdict;
use crate::searching::{note, positive, variant};
use crate::student;

/// Set the variants side by side: their work, their pseudocode or their steps
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  queens compare 8
  queens compare --source one_arg two_arg
  queens compare 4 --steps one_arg two_arg
  queens compare 6 --exercise one_arg                    your own code in the table
  queens compare 4 --exercise one_arg --steps one_arg    and beside a variant")]
pub(crate) struct Args {
    /// The board's size
    #[arg(value_name = "N", default_value_t = 8)]
    #[arg(value_parser = positive, allow_negative_numbers = true)]
    size: usize,

    /// Put only this variant in the table; may be repeated
    #[arg(long, value_parser = variant(), conflicts_with = "pair")]
    variant: Vec<&'static Variant>,

    /// How to write the table
    #[arg(long, default_value = "text", conflicts_with = "pair")]
    format: Format,

    /// Show two variants' pseudocode
    #[arg(long, value_names = ["A", "B"], action = ArgAction::Set, group = "pair")]
    #[arg(value_parser = variant(), hide_possible_values = true)]
    source: Vec<&'static Variant>,

    /// With --source, show their real code, which gives exercises away
    #[arg(long, requires = "source", conflicts_with = "steps")]
    spoilers: bool,

    /// Show two variants' steps, and where they differ; with --exercise, name only one
    #[arg(long, value_names = ["A", "B"], num_args = 1..=2, action = ArgAction::Set)]
    #[arg(group = "pair", value_parser = variant(), hide_possible_values = true)]
    steps: Vec<&'static Variant>,

    /// Compare your own answer to this exercise too
    #[arg(long, value_name = "NAME", value_parser = student::exercise())]
    #[arg(conflicts_with = "source")]
    exercise: Option<&'static Exercise>,

    /// The folder of your exercises, if you are not in it
    #[arg(long, requires = "exercise")]
    dir: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(super) fn run(args: Args) -> anyhow::Result<Verdict> {
    let text = match (&args.source[..], &args.steps[..]) {
        (&[a, b], _) if args.spoilers => comparison::real_code([a, b]),
        (&[a, b], _) => comparison::pseudocode([a, b]),
        (_, []) => table(&args)?,
        _ => steps(&args)?,
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(Verdict::Done)
}

fn table(args: &Args) -> anyhow::Result<String> {
    let plan = Plan::new(args.size, &args.variant)?;
    let answer = answer(args)?;
    note(plan.warning())?;
    let table = plan.run(answer.as_ref());
    Ok(match args.format {
        Format::Text => table.to_string(),
        Format::Json => table.to_json(),
    })
}

fn steps(args: &Args) -> anyhow::Result<String> {
    let start = Start::from(args.size);
    for variant in &args.steps {
        advice::require_size(variant, start.size)?;
    }
    let of_variant = |variant| Subject::Variant(variant, &start);
    match (&args.steps[..], answer(args)?) {
        (&[a, b], None) => comparison::steps([of_variant(a), of_variant(b)]),
        (&[a], Some(answer)) => comparison::steps([of_variant(a), Subject::Answer(&answer)]),
        _ => bail!("--steps takes two variants, or one variant and --exercise"),
    }
}

fn answer(args: &Args) -> anyhow::Result<Option<Recording>> {
    let Some(exercise) = args.exercise else {
        return Ok(None);
    };
    advice::require_search(exercise, args.size)?;
    let workbook = Workbook::find(args.dir.as_deref())?;
    Ok(Some(workbook.record(exercise, &Call::empty(args.size))?))
}
