//! A file for each command. Each has an `Args` and a `run`.

mod compare;
mod completions;
mod count;
mod solve;
mod trace;

/// How a command ended, unless it was with an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Done, or passed.
    Done,
    /// An exercise or a board failed its check.
    #[allow(dead_code)]
    Failed,
}

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Args),
    Trace(trace::Args),
    Compare(compare::Args),
    Count(count::Args),
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Verdict> {
        match self {
            Command::Solve(args) => solve::run(args),
            Command::Trace(args) => trace::run(args),
            Command::Compare(args) => compare::run(args),
            Command::Count(args) => count::run(args),
            Command::Completions(args) => completions::run(args),
        }
    }
}
