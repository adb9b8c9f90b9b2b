//! Starts a child, keeps its clock, and collects what it reports and prints.

use std::io::{self, PipeReader, Read};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Allowance, Job, Run, Stop, memory, platform, wire};

const TICK: Duration = Duration::from_millis(20);
const KEPT_PRINTS: usize = 2000;
const LONGEST_REPORT: usize = 64 << 20;

/// Runs `job` in the program that `command` starts, which must call
/// [`serve_if_asked`](super::serve_if_asked). No process is left when this returns.
///
/// # Errors
/// If the program could not be started. That is never the answer's fault.
pub fn run(mut command: Command, job: &Job) -> io::Result<Run> {
    let (report_reader, report_writer) = io::pipe()?;
    let (prints_reader, prints_writer) = io::pipe()?;
    command.arg(job.argument()).stdin(report_writer);
    command
        .stdout(prints_writer.try_clone()?)
        .stderr(prints_writer);
    platform::make_killable(&mut command);

    let (sender, chunks) = mpsc::sync_channel(16);
    forward(report_reader, Chunk::Report, sender.clone())?;
    forward(prints_reader, Chunk::Prints, sender)?;
    let mut child = command.spawn()?;
    drop(command); // It holds the writing ends, and the readers must see them close.

    let mut collected = Collected::default();
    let limit = supervise(&mut child, &chunks, &mut collected, job.allowance);
    if !matches!(limit, Ok(None)) {
        platform::kill_tree(child.id());
        _ = child.kill();
    }
    let status = child.wait()?;
    platform::kill_orphans(child.id());
    collected.into_run(job, limit?, status)
}

enum Chunk {
    Report(Vec<u8>),
    Prints(Vec<u8>),
}

fn forward(
    mut pipe: PipeReader,
    wrap: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match pipe.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(length @ 1..) if sender.send(wrap(buffer[..length].to_vec())).is_ok() => {}
                _ => return,
            }
        }
    };
    thread::Builder::new().spawn(copy).map(drop)
}

/// Collects until the child has ended, or returns the limit that it went past.
fn supervise(
    child: &mut Child,
    chunks: &Receiver<Chunk>,
    collected: &mut Collected,
    allowance: Allowance,
) -> io::Result<Option<Stop>> {
    let mut clock = Clock::start(child.id());
    loop {
        match chunks.recv_timeout(TICK) {
            Ok(Chunk::Report(bytes)) => collected.report.extend(bytes),
            Ok(Chunk::Prints(bytes)) => collected.add_prints(&bytes),
            Err(RecvTimeoutError::Disconnected) if child.try_wait()?.is_some() => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 200),
            // Processes that the answer started may be holding the pipes open.
            Err(RecvTimeoutError::Timeout) if child.try_wait()?.is_some() => {
                platform::kill_orphans(child.id());
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        if collected.output > allowance.output || collected.report.len() > LONGEST_REPORT {
            return Ok(Some(Stop::TooMuchOutput));
        }
        // Writing is slow, but it has a counted limit, so the clock makes room for it.
        let written = (collected.output + collected.report.len()) as u64;
        if clock.has_passed(allowance.time + Duration::from_nanos(written * 250)) {
            return Ok(Some(Stop::OutOfTime));
        }
    }
}

/// Counts the time that a child computes or sleeps, but not the time that it waits its turn on a
/// busy machine.
struct Clock {
    process: u32,
    started: Instant,
    last_look: Instant,
    asleep: Duration,
}

impl Clock {
    fn start(process: u32) -> Clock {
        Clock {
            process,
            started: Instant::now(),
            last_look: Instant::now(),
            asleep: Duration::ZERO,
        }
    }

    fn has_passed(&mut self, limit: Duration) -> bool {
        if self.last_look.elapsed() < TICK {
            return false;
        }
        self.last_look = Instant::now();
        let Some(usage) = platform::usage(self.process) else {
            // Only the wall clock is to be had, so leave room for a busy machine or a virus scan.
            return self.started.elapsed() > limit * 2 + Duration::from_secs(3);
        };
        if usage.is_asleep {
            self.asleep += TICK;
        }
        usage.processor_time > limit || self.asleep > limit + Duration::from_secs(1)
    }
}

#[derive(Default)]
struct Collected {
    report: Vec<u8>,
    first_prints: Vec<u8>,
    /// Rust's last words on a stack overflow are here.
    last_prints: Vec<u8>,
    output: usize,
}

impl Collected {
    fn add_prints(&mut self, bytes: &[u8]) {
        self.output += bytes.len() + 31 * bytes.iter().filter(|&&byte| byte == b'\n').count();
        let room = KEPT_PRINTS - self.first_prints.len();
        self.first_prints.extend(bytes.iter().take(room));
        self.last_prints.extend(bytes);
        self.last_prints
            .drain(..self.last_prints.len().saturating_sub(KEPT_PRINTS));
    }

    fn into_run(self, job: &Job, limit: Option<Stop>, status: ExitStatus) -> io::Result<Run> {
        let mut prints = String::from_utf8_lossy(&self.first_prints).into_owned();
        if self.first_prints.len() == KEPT_PRINTS {
            prints += "\n(the rest is cut)\n";
        }
        let Some(mut run) = wire::decode_report(&self.report, job) else {
            let problem = format!("the program did not start ({status}): {}", prints.trim());
            return Err(io::Error::other(problem));
        };

        let last_words = String::from_utf8_lossy(&self.last_prints);
        let died_of = if last_words.contains("has overflowed its stack") {
            // The message holds a thread's number, which would differ from run to run.
            prints.truncate(prints.find("\nthread '").unwrap_or(prints.len()));
            Stop::RunawayRecursion
        } else {
            match status.code() {
                Some(memory::OUT_OF_MEMORY) => Stop::OutOfMemory,
                Some(_) => Stop::Exited,
                None => Stop::Crashed,
            }
        };
        // Too much output always counts: otherwise it would be a race with the last outcome.
        if run.outcomes.len() < job.calls.len() || limit == Some(Stop::TooMuchOutput) {
            run.stop = limit.or(run.stop).or(Some(died_of));
            run.outcomes.truncate(job.calls.len().saturating_sub(1));
        }
        Ok(Run { prints, ..run })
    }
}
