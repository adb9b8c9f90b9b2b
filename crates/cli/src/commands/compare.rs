//! `queens compare`

use std::io::{self, Write};

use clap::ArgAction;
use course::{Start, Variant};
use explain::comparison::{self, Plan};
use explain::{Subject, advice};

use super::Verdict;
use crate::searching::{note, positive, variant};

/// Set the variants side by side: their work, their pseudocode or their steps
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  queens compare 8
  queens compare --source one_arg two_arg
  queens compare 4 --steps one_arg two_arg")]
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

    /// Show two variants' steps, and where they part
    #[arg(long, value_names = ["A", "B"], action = ArgAction::Set, group = "pair")]
    #[arg(value_parser = variant(), hide_possible_values = true)]
    steps: Vec<&'static Variant>,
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
        (_, &[a, b]) => {
            let start = Start::from(args.size);
            for variant in [a, b] {
                advice::require_size(variant, start.size)?;
            }
            comparison::steps([a, b].map(|it| Subject::Variant(it, &start)))?
        }
        _ => table(&args)?,
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(Verdict::Done)
}

fn table(args: &Args) -> anyhow::Result<String> {
    let plan = Plan::new(args.size, &args.variant)?;
    note(plan.warning())?;
    let table = plan.run(None);
    Ok(match args.format {
        Format::Text => table.to_string(),
        Format::Json => table.to_json(),
    })
}
