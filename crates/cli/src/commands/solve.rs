//! `queens solve`

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use course::{Start, Takes, Variant};
use explain::solutions::{self, Options};
use explain::{MAX_DRAWN_SIZE, advice};

use super::Verdict;
use crate::searching::{note, positive, variant};

/// Print the solutions, each as soon as it is found
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  queens solve                       all 92 ways to place eight queens
  queens solve 16 --limit 3 --variant two_arg
  queens solve 8 --pause 500         a slide show
  queens solve 6 --format svg > six.svg")]
pub(crate) struct Args {
    /// The board's size
    #[arg(value_name = "N", default_value_t = 8)]
    #[arg(value_parser = positive, allow_negative_numbers = true)]
    size: usize,

    /// The way to search [default: one_arg]
    #[arg(long, value_parser = variant())]
    variant: Option<&'static Variant>,

    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = positive, allow_negative_numbers = true)]
    limit: Option<usize>,

    /// How to write them [default: board, or list for a board too large to draw]
    #[arg(long)]
    format: Option<Format>,

    /// Wait MS milliseconds between solutions; on a terminal, each board replaces the last
    #[arg(long, value_name = "MS", value_parser = pause, allow_negative_numbers = true)]
    pause: Option<Duration>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    /// numbered drawings
    Board,
    /// a line each: the row of each column's queen
    List,
    /// one document
    Json,
    /// a sheet of boards, for slides
    Svg,
}

pub(super) fn run(args: Args) -> anyhow::Result<Verdict> {
    let start = Start::from(args.size);
    let variant = advice::choose(args.variant, Takes::SizeOnly)?;
    advice::require_size(variant, start.size)?;
    note(advice::slow_to_solve(variant, start.size, args.limit))?;

    let stdout = io::stdout();
    let options = Options {
        format: match args.format {
            None if start.size > MAX_DRAWN_SIZE => solutions::Format::List,
            None | Some(Format::Board) => solutions::Format::Board,
            Some(Format::List) => solutions::Format::List,
            Some(Format::Json) => solutions::Format::Json,
            Some(Format::Svg) => solutions::Format::Svg,
        },
        limit: args.limit,
        pause: args.pause,
        in_colour: AutoStream::choice(&stdout) != ColorChoice::Never,
        can_redraw: stdout.is_terminal() && env::var_os("TERM").is_none_or(|it| it != "dumb"),
    };
    // The options decide which escapes there are, so none may be stripped.
    let mut out = BufWriter::new(AutoStream::always(stdout.lock()));
    let summary = solutions::write(variant, &start, options, &mut out)?;
    writeln!(io::stderr(), "{summary}")?;
    Ok(Verdict::Done)
}

fn pause(text: &str) -> Result<Duration, &'static str> {
    let milliseconds = text
        .parse()
        .map_err(|_| "choose a whole number of milliseconds, such as 500")?;
    Ok(Duration::from_millis(milliseconds))
}
