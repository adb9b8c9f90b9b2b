//! `queens view`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use course::{Start, VARIANTS, Variant};
use explain::{Subject, advice};
use viewer::{Page, Run};

use super::Verdict;
use crate::searching::{positive, variant};

/// Step through a search in your browser: the board, the code, the call stack and the search tree
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  queens view 6
  queens view 8 --variant one_arg --variant two_arg --out lecture.html")]
pub(crate) struct Args {
    /// The board's size
    #[arg(value_name = "N", default_value_t = 8)]
    #[arg(value_parser = positive, allow_negative_numbers = true)]
    size: usize,

    /// The way to search; repeat it to see several side by side [default: one_arg]
    #[arg(long, value_parser = variant())]
    variant: Vec<&'static Variant>,

    /// Write the page to this file, and do not open it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> anyhow::Result<Verdict> {
    let mut variants = args.variant;
    if variants.is_empty() {
        variants.push(VARIANTS[0]);
    }
    for variant in &variants {
        Subject::Variant(variant, &Start::from(args.size)).require_steps()?;
        advice::require_size(variant, args.size)?;
    }
    let runs = variants.iter().map(|it| Run::of_variant(it, args.size));
    let page = Page::new(args.size, runs.collect());
    match args.out {
        Some(path) => save(&page, &path)?,
        None => open(&page)?,
    }
    Ok(Verdict::Done)
}

fn save(page: &Page, path: &Path) -> anyhow::Result<()> {
    page.save(path)?;
    Ok(writeln!(io::stderr(), "Wrote {}", path.display())?)
}

fn open(page: &Page) -> anyhow::Result<()> {
    // The browser reads the file after this process has ended, so it must stay.
    let path = tempfile::Builder::new()
        .prefix("queens-")
        .suffix(".html")
        .tempfile()
        .and_then(|file| Ok(file.into_temp_path().keep()?))
        .context("cannot make a temporary file; name one with --out")?;
    save(page, &path)?;
    opener::open_browser(&path).context("cannot start a browser; open that file yourself")
}
