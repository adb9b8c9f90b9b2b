//! `queens gradescope`

use std::io::Write;
use std::path::PathBuf;

use super::Verdict;
use crate::searching::note;

/// Write an autograder to upload to Gradescope
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  queens gradescope --out autograder.zip
  queens gradescope --rubric rubric.toml --out autograder.zip")]
pub(crate) struct Args {
    /// The zip to write
    #[arg(long, value_name = "FILE", default_value = "autograder.zip")]
    out: PathBuf,
    /// A TOML file that chooses exercises, points, limits and hidden cases
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> anyhow::Result<Verdict> {
    let warning = classroom::gradescope::write_bundle(args.rubric.as_deref(), &args.out)?;
    writeln!(
        anstream::stderr(),
        "Wrote {}. Upload it under \"Configure Autograder\", and keep it from students: \
         it holds the rubric and the reference solutions.",
        text::printable(&args.out.display().to_string())
    )?;
    note(warning)?;
    Ok(Verdict::Done)
}
