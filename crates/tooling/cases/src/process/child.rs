//! The process that runs an answer.

use std::fs::File;
use std::io::Write;
use std::panic::{self, Location};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;
use std::{env, process, thread};

use board::{Action, Event};

use super::wire::{self, Record};
use super::{Job, Move, Stop, memory, platform};
use crate::{Answer, StackUse, observe};

const STACK_BYTES: usize = 16 << 20;
const MOST_OPEN_CHECKS: usize = 20_000;
/// Far more than any case has, so only a wrong answer is cut short.
const MOST_SOLUTIONS: usize = 20_000;
const LONGEST_TRACED_LIST: usize = 100;
const LONGEST_MESSAGE: usize = 500;

static REPORT: OnceLock<Mutex<File>> = OnceLock::new();

/// If this process was started by [`run`](super::run), does its job with `answer` and exits.
/// `file_name` tells the answer's own lines from those of the libraries.
pub fn serve_if_asked(answer: Answer, file_name: &'static str) {
    let Some(job) = env::args().find_map(|argument| wire::decode_job(&argument)) else {
        return;
    };
    let pipe = platform::standard_input_as_file().expect("the parent passes a pipe");
    REPORT.get_or_init(|| Mutex::new(pipe));

    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload().downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.payload().downcast_ref::<&str>().copied());
        send(&Record::Stop(Stop::Panic {
            line: panic.location().and_then(|it| line_in(file_name, it)),
            message: message
                .unwrap_or("")
                .chars()
                .take(LONGEST_MESSAGE)
                .collect(),
        }));
    }));
    let search = move || {
        // The hook has already reported any panic.
        _ = panic::catch_unwind(|| work(&job, answer, file_name));
        process::exit(0)
    };
    let builder = thread::Builder::new().stack_size(STACK_BYTES);
    builder.spawn(search).expect("a thread can be started");

    // Sending is how we notice that the parent has gone, even while the answer is stuck in a loop.
    loop {
        thread::sleep(Duration::from_millis(50));
        send(&Record::Alive);
    }
}

fn work(job: &Job, answer: Answer, file_name: &str) {
    send(&Record::Started);
    memory::set_limit(job.allowance.memory);
    let (mut moves, mut displays) = (0, 0);
    let mut on_move = |event: &Event, stack: &StackUse| {
        moves += 1;
        displays += usize::from(matches!(event.action, Action::Display { .. }));
        if moves > job.allowance.moves {
            give_up(Stop::TooManyMoves);
        } else if displays > MOST_SOLUTIONS {
            give_up(Stop::TooMuchOutput);
        } else if stack.most_open_checks > MOST_OPEN_CHECKS {
            give_up(Stop::RunawayRecursion);
        } else if moves <= job.moves_to_trace {
            send(&Record::Move(Move {
                action: event.action,
                allowed: event.allowed,
                queens: event
                    .queens
                    .iter()
                    .copied()
                    .take(LONGEST_TRACED_LIST)
                    .collect(),
                line: line_in(file_name, event.caller.location),
                stack: stack.depth,
            }));
        }
    };
    for call in &job.calls {
        let Some(mut outcome) = observe(answer, call, &mut on_move) else {
            give_up(Stop::Exited);
        };
        outcome.solutions.truncate(MOST_SOLUTIONS);
        send(&Record::Outcome(outcome));
    }
}

fn line_in(file_name: &str, location: &Location) -> Option<u32> {
    let name = location.file().rsplit(['/', '\\']).next();
    (name == Some(file_name)).then(|| location.line())
}

fn give_up(stop: Stop) -> ! {
    send(&Record::Stop(stop));
    process::exit(0)
}

/// Unbuffered, so that the parent has every move even if the next one is never made.
fn send(record: &Record) {
    let line = wire::encode_record(record);
    let report = REPORT.get().expect("the pipe is opened first");
    let mut pipe = report.lock().unwrap_or_else(PoisonError::into_inner);
    if pipe.write_all(line.as_bytes()).is_err() {
        platform::kill_tree(process::id());
        process::exit(1);
    }
}
