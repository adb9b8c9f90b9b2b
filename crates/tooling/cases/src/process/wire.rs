//! Jobs and reports as text: lines of whole numbers, with a length before each list.
//!
//! Parent and child are always built from the same source, so the format needs no version. But an
//! answer can write to the pipe too, so the parent trusts nothing that it reads.

use std::fmt::Write;
use std::str::SplitAsciiWhitespace;
use std::time::Duration;

use board::{Action, Queen};

use super::{Allowance, Job, Move, Run, Stop};
use crate::{Call, Displayed, Outcome, StackUse};

const JOB_PREFIX: &str = "queens-job:";

/// One line of a child's report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Record {
    Alive,
    Started,
    Move(Move),
    Outcome(Outcome),
    Stop(Stop),
}

pub(super) fn encode_job(job: &Job) -> String {
    let mut text = JOB_PREFIX.to_string();
    job.put(&mut text);
    text
}

pub(super) fn decode_job(argument: &str) -> Option<Job> {
    decode(argument.strip_prefix(JOB_PREFIX)?)
}

pub(super) fn encode_record(record: &Record) -> String {
    let mut line = String::new();
    record.put(&mut line);
    line + "\n"
}

/// What a report says, or `None` if the child never got as far as the answer.
pub(super) fn decode_report(report: &[u8], job: &Job) -> Option<Run> {
    // A child that was killed may have left half a line.
    let lines = report.split_inclusive(|&byte| byte == b'\n');
    let mut records = lines
        .filter(|line| line.ends_with(b"\n"))
        .map(|line| decode(str::from_utf8(line).ok()?))
        .filter(|record| *record != Some(Record::Alive));
    if records.next()? != Some(Record::Started) {
        return None;
    }
    let mut run = Run::default();
    for record in records {
        match record {
            Some(Record::Move(made)) if run.moves.len() < job.moves_to_trace => {
                run.moves.push(made)
            }
            Some(Record::Outcome(outcome)) => {
                run.outcomes.push(outcome);
                run.stop = None; // The answer caught its own panic.
            }
            Some(Record::Stop(stop)) => run.stop = Some(stop),
            _ => {
                run.stop = Some(Stop::Crashed);
                break;
            }
        }
        if run.outcomes.len() == job.calls.len() {
            break;
        }
    }
    Some(run)
}

fn decode<T: Wire>(text: &str) -> Option<T> {
    let mut words = text.split_ascii_whitespace();
    let value = T::take(&mut words)?;
    words.next().is_none().then_some(value)
}

trait Wire: Sized {
    fn put(&self, text: &mut String);
    fn take(words: &mut SplitAsciiWhitespace) -> Option<Self>;
}

impl Wire for usize {
    fn put(&self, text: &mut String) {
        _ = write!(text, " {self}");
    }

    fn take(words: &mut SplitAsciiWhitespace) -> Option<usize> {
        words.next()?.parse().ok()
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, text: &mut String) {
        self.len().put(text);
        self.iter().for_each(|item| item.put(text));
    }

    fn take(words: &mut SplitAsciiWhitespace) -> Option<Vec<T>> {
        (0..usize::take(words)?).map(|_| T::take(words)).collect()
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, text: &mut String) {
        self.is_some().put(text);
        self.iter().for_each(|item| item.put(text));
    }

    fn take(words: &mut SplitAsciiWhitespace) -> Option<Option<T>> {
        match bool::take(words)? {
            true => T::take(words).map(Some),
            false => Some(None),
        }
    }
}

/// Sends a type as a simpler one.
macro_rules! wire_as {
    ($type:ty as $simpler:ty: $to:expr, $from:expr) => {
        impl Wire for $type {
            fn put(&self, text: &mut String) {
                let to: fn(&$type) -> $simpler = $to;
                to(self).put(text);
            }

            fn take(words: &mut SplitAsciiWhitespace) -> Option<$type> {
                let from: fn($simpler) -> Option<$type> = $from;
                from(<$simpler>::take(words)?)
            }
        }
    };
}

/// Sends a struct as its fields.
macro_rules! wire_struct {
    ($type:ident: $($field:ident),*) => {
        impl Wire for $type {
            fn put(&self, text: &mut String) {
                $(self.$field.put(text);)*
            }

            fn take(words: &mut SplitAsciiWhitespace) -> Option<$type> {
                Some($type { $($field: Wire::take(words)?),* })
            }
        }
    };
}

/// Sends an enum as a tag, followed by the variant's fields.
macro_rules! wire_enum {
    ($type:ident: $($tag:literal $variant:ident $(($item:ident))? $({ $($field:ident),* })?),*) => {
        impl Wire for $type {
            fn put(&self, text: &mut String) {
                match self {
                    $($type::$variant $(($item))? $({ $($field),* })? => {
                        usize::put(&$tag, text);
                        $($item.put(text);)?
                        $($($field.put(text);)*)?
                    })*
                }
            }

            fn take(words: &mut SplitAsciiWhitespace) -> Option<$type> {
                match usize::take(words)? {
                    $($tag => {
                        $(let $item = Wire::take(words)?;)?
                        $($(let $field = Wire::take(words)?;)*)?
                        Some($type::$variant $(($item))? $({ $($field),* })?)
                    })*
                    _ => None,
                }
            }
        }
    };
}

wire_as!(bool as usize: |&it| it.into(), |it| (it < 2).then_some(it == 1));
wire_as!(u32 as usize: |&it| it as usize, |it| it.try_into().ok());
wire_as!(char as u32: |&it| it.into(), char::from_u32);
wire_as!(String as Vec<char>: |it| it.chars().collect(), |it| Some(String::from_iter(it)));
wire_as!(Duration as usize: |it| it.as_millis() as usize, |it| Some(Duration::from_millis(it as u64)));

wire_struct!(Queen: row, col);
wire_struct!(Call: size, row, col, queens, solutions, blocked, limit, seed);
wire_struct!(Allowance: time, memory, moves, output);
wire_struct!(Job: calls, allowance, moves_to_trace);
wire_struct!(Move: action, allowed, queens, line, stack);
wire_struct!(Displayed: size, queens);
wire_struct!(Outcome: returned, queens, solutions, displayed, stack, used_given);
wire_struct!(StackUse: depth, deepest_move, deepest_allocation, most_open_checks,
    guided_by_board, guided_by_list, checks_in_a_loop, places_in_a_loop);

wire_enum!(Action: 0 Check(square), 1 Place(square), 2 Remove(square), 3 Display { size },
    4 CheckList(square));
wire_enum!(Stop: 0 Panic { line, message }, 1 TooManyMoves, 2 OutOfTime, 3 RunawayRecursion,
    4 TooMuchOutput, 5 OutOfMemory, 6 Exited, 7 Crashed);
wire_enum!(Record: 0 Alive, 1 Started, 2 Move(made), 3 Outcome(outcome), 4 Stop(stop));
