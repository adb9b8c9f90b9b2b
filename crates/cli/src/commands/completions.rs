//! `queens completions`

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::Verdict;
use crate::Cli;

/// Print a script that lets your shell complete these commands
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  source <(queens completions bash)
  queens completions fish > ~/.config/fish/completions/queens.fish")]
pub(crate) struct Args {
    /// Your shell
    shell: Shell,
}

pub(super) fn run(args: Args) -> anyhow::Result<Verdict> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "queens", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Verdict::Done)
}
