//! `queens watch`

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};
use workbook::{Session, Workbook};

use super::Verdict;
use crate::keys::{Keys, QUIT};
use crate::student::{self, Folder, label};

const BETWEEN_LOOKS: Duration = Duration::from_millis(25);

/// Check your exercises again each time you save
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Keys: h for a hint, l for the list, n for the next exercise, q to quit.

Example:
  queens watch")]
pub(crate) struct Args {
    #[command(flatten)]
    folder: Folder,
}

pub(super) fn run(args: Args) -> anyhow::Result<Verdict> {
    let workbook = args.folder.open()?;
    let mut session = Session::start(&workbook)?;
    let keys = Keys::listen();
    let warning = workbook.warning_of_changed_tests();
    let mut below = warning.map_or(String::new(), |it| format!("{} {it}\n", label("note")));
    loop {
        show(&session, &below)?;
        if session.explain()? {
            continue;
        }
        below = loop {
            match keys.wait(BETWEEN_LOOKS, || session.has_a_save())? {
                None => {
                    writeln!(io::stderr(), "Checking...")?;
                    session.check_the_save()?;
                    break String::new();
                }
                Some('h') => break hints(&workbook, &session),
                Some('l') => break session.report().overview(true),
                Some('n') => {
                    session.skip();
                    break String::new();
                }
                Some(QUIT) => return Ok(Verdict::Done),
                Some(_) => {}
            }
        };
    }
}

fn hints(workbook: &Workbook, session: &Session) -> String {
    let report = session.current();
    let Some(exercise) = report.and_then(|it| course::exercise(&it.name)) else {
        return "Nothing is left to give a hint for.\n".to_string();
    };
    match workbook.more_hints(exercise, report) {
        Ok(hints) => student::numbered(&hints),
        Err(error) => format!("{error}\n"),
    }
}

/// The present exercise, then `below`, then the progress and the keys.
fn show(session: &Session, below: &str) -> io::Result<()> {
    let report = session.report();
    let passed = session.just_passed().map(|it| it.explanation(true));
    let current = match session.current() {
        Some(current) if current.required => current.explanation(true),
        Some(current) => current.explanation(true) + "This one is not required: n skips it.\n",
        None => "Everything passes.\n".to_string(),
    };
    let done = report
        .passes()
        .then(|| format!("{} queens pack writes the zip to hand in\n", label("next")));
    let parts = [
        passed,
        session.progress().map(student::good_news),
        Some(current),
        done,
        Some(below.to_string()),
    ];
    let parts: Vec<String> = parts
        .into_iter()
        .flatten()
        .filter(|it| !it.is_empty())
        .collect();

    if io::stdout().is_terminal() {
        crossterm::execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0))?;
    }
    let progress = report.progress_line(true);
    let keys = "h hint · l list · n next · q quit";
    writeln!(
        anstream::stdout(),
        "{}\n{progress}    {keys}",
        parts.join("\n")
    )
}
