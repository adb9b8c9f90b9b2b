//! A story in words and drawings.

use std::io::{self, Write};

use board::Queen;
use cases::process::Stop;
use course::trace::{Recording, Step, StepKind};

use super::{Work, attack, each_step, ending};
use crate::Subject;
use crate::solutions::plain_drawing;
use crate::words::counted;

/// Runaway recursion would push the story off any screen.
const DEEPEST_INDENT: usize = 50;

pub(super) fn write(
    subject: Subject,
    limit: Option<usize>,
    out: &mut impl Write,
) -> io::Result<()> {
    let size = subject.size();
    let blocked: &[Queen] = match subject {
        Subject::Variant(_, start) => &start.blocked,
        Subject::Answer(_) => &[],
    };
    let recording = subject.recording();
    write!(out, "{} on a {size} x {size} board.", subject.name())?;
    writeln!(out, " Each call is indented under its caller.")?;
    if let Some(recording) = recording {
        let path = recording.exercise.path();
        let call = (recording.exercise.suite.show_call)(&recording.call);
        writeln!(out, "The first call is {call}.")?;
        writeln!(out, "The numbers on the left are lines of {path}.")?;
    }
    writeln!(out)?;

    let work = each_step(subject, limit, |step, work| {
        let margin = |line: Option<u32>| {
            let line = line.map_or(String::new(), |line| line.to_string());
            let gutter = recording.map_or(String::new(), |_| format!("{line:>4} | "));
            gutter + &indent(step.depth)
        };
        writeln!(out, "{}{}", margin(step.line), sentence(step, size, work))?;
        if matches!(step.kind, StepKind::Place(_) | StepKind::Display) && !step.refused {
            let margin = margin(None);
            for line in plain_drawing(size, blocked, step.queens).lines() {
                writeln!(out, "{margin}  {line}")?;
            }
        }
        Ok(())
    })?;

    let is_at_limit = Some(work.displays) == limit;
    writeln!(
        out,
        "\n{}{}, after {}, {} and {}, at most {} deep.",
        if is_at_limit { "Stopped at " } else { "" },
        counted(work.displays, "solution"),
        counted(work.checks, "check"),
        counted(work.placements, "placement"),
        counted(work.removals, "removal"),
        counted(work.max_depth, "call"),
    )?;
    match recording {
        Some(recording) if !is_at_limit => write_epilogue(recording, out),
        _ => Ok(()),
    }
}

fn indent(depth: usize) -> String {
    let indent = "  ".repeat(depth.clamp(1, DEEPEST_INDENT) - 1);
    match depth {
        ..=DEEPEST_INDENT => indent,
        _ => format!("{indent}[depth {depth}] "),
    }
}

fn sentence(step: &Step, size: usize, work: &Work) -> String {
    let action = match step.kind {
        StepKind::Check { square, .. } => format!("check {square}"),
        StepKind::Place(square) => format!("place a queen on {square}"),
        StepKind::Remove(square) => format!("remove the queen from {square}"),
        StepKind::Display if step.queens.len() == size => {
            return format!("solution {}", work.displays);
        }
        StepKind::Display => {
            let count = step.queens.len();
            return format!("display a board with {count} of its {size} queens");
        }
    };
    let is_off_board = step.square().is_some_and(|it| it.row.max(it.col) >= size);
    let remark = match (step.kind, attack(step)) {
        _ if is_off_board => "that square is off the board".to_string(),
        (_, Some(attack)) if Some(attack.queen) == step.square() => "a queen stands there".into(),
        (_, Some(attack)) => attack.to_string(),
        (StepKind::Check { .. }, None) => "safe".to_string(),
        (StepKind::Remove(_), _) if step.refused => "that square is empty".to_string(),
        _ => return action,
    };
    let refusal = if step.refused { "refused, as " } else { "" };
    format!("{action}: {refusal}{remark}")
}

fn write_epilogue(recording: &Recording, out: &mut impl Write) -> io::Result<()> {
    let run = &recording.run;
    if recording.steps.is_empty() && run.stop.is_none() {
        writeln!(
            out,
            "It checked no square, and put no queen on a board or in a list."
        )?;
    }
    if let Some(Stop::Panic { at: Some(at), .. }) = run.stop {
        write!(out, "{}:{}: ", recording.exercise.path(), at.line)?;
    }
    writeln!(out, "{}", ending(recording))?;
    if !run.prints.is_empty() {
        writeln!(out, "\nIt printed:")?;
        for line in text::printable(&run.prints).lines() {
            writeln!(out, "  {line}")?;
        }
    }
    Ok(())
}
