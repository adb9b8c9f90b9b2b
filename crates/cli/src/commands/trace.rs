//! `queens trace`

use std::io::{self, BufWriter};

use course::{Start, Takes, Variant};
use explain::{Subject, advice, story};

use super::Verdict;
use crate::searching::{note, positive, variant};

/// Tell a search step by step: each check, placement, removal and solution
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  queens trace 4
  queens trace 6 --variant two_arg --limit 1
  queens trace 4 --format json")]
pub(crate) struct Args {
    /// The board's size
    #[arg(value_name = "N", default_value_t = 4)]
    #[arg(value_parser = positive, allow_negative_numbers = true)]
    size: usize,

    /// The way to search [default: one_arg]
    #[arg(long, value_parser = variant())]
    variant: Option<&'static Variant>,

    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = positive, allow_negative_numbers = true)]
    limit: Option<usize>,

    /// How to tell it
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(super) fn run(args: Args) -> anyhow::Result<Verdict> {
    let format = match args.format {
        Format::Text => story::Format::Text,
        Format::Json => story::Format::Json,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let start = Start::from(args.size);
    let variant = advice::choose(args.variant, Takes::SizeOnly)?;
    advice::require_size(variant, start.size)?;
    note(advice::long_to_trace(variant, start.size, args.limit))?;
    story::write(
        Subject::Variant(variant, &start),
        format,
        args.limit,
        &mut out,
    )?;
    Ok(Verdict::Done)
}
