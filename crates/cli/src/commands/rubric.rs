//! `queens rubric`

use std::io::{self, Write};

use course::Rubric;

use super::Verdict;

/// Print a rubric to start from, with the policy that we recommend
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  queens rubric > rubric.toml")]
pub(crate) struct Args {}

pub(super) fn run(_: Args) -> anyhow::Result<Verdict> {
    write!(io::stdout(), "{}", Rubric::STARTER)?;
    Ok(Verdict::Done)
}
