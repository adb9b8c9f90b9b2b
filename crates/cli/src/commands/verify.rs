//! `queens verify`

use std::io::{self, Write};
use std::path::PathBuf;

use explain::verification;

use super::Verdict;
use crate::searching::positive;
use crate::typed;

/// Say whether each board in a file is a solution, or which queens attack each other
#[derive(Debug, clap::Args)]
#[command(after_help = "\
A board is a grid of Q and -, a list of rows with one for each column, or chess squares.

Examples:
  queens verify board.txt
  echo 1 3 0 2 | queens verify -
  echo a2 b4 c1 d3 | queens verify -
  queens solve 8 | queens verify -")]
pub(crate) struct Args {
    /// The boards, or - for standard input
    file: PathBuf,

    /// The size of the board, for squares or a list that do not fill it
    #[arg(long, value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    size: Option<usize>,
}

pub(super) fn run(args: Args) -> anyhow::Result<Verdict> {
    let boards = typed::boards_in(&args.file, args.size)?;
    // The verdict comes first, so that a reader who closes the pipe can't turn it into a pass.
    let mut report = Vec::new();
    let all_pass = verification::verify(&boards, &mut report)?;
    match io::stdout().write_all(&report) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if all_pass => Ok(Verdict::Done),
        _ => Ok(Verdict::Failed),
    }
}
