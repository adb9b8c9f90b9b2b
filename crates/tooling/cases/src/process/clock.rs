//! Counts the time that a child computes or sleeps, but not the time that it waits its turn on a
//! busy machine.

use std::time::{Duration, Instant};

use super::limits::Allowance;
use super::platform;

/// The time between two looks at the child.
pub(super) const TICK: Duration = Duration::from_millis(20);

pub(super) struct Clock {
    process: u32,
    started: Instant,
    last_look: Instant,
    /// The processor time that the child had used when this clock was started.
    used_before: Duration,
    asleep: Duration,
}

impl Clock {
    pub(super) fn start(process: u32) -> Clock {
        Clock {
            process,
            started: Instant::now(),
            last_look: Instant::now(),
            used_before: Duration::ZERO,
            asleep: Duration::ZERO,
        }
    }

    pub(super) fn restart(&mut self) {
        let usage = platform::usage(self.process);
        *self = Clock {
            used_before: usage.map_or(Duration::ZERO, |it| it.processor_time),
            ..Clock::start(self.process)
        };
    }

    /// Whether the time is up for a child that has written this many bytes. Writing is slow, but it
    /// has a counted limit, so the clock makes room for it.
    pub(super) fn has_run_out(&mut self, allowance: Allowance, written: usize) -> bool {
        if self.last_look.elapsed() < TICK {
            return false;
        }
        self.last_look = Instant::now();
        let writing = Duration::from_nanos(written as u64 * 250);
        let Some(usage) = platform::usage(self.process) else {
            // Only the wall clock is to be had, so leave room for a busy machine or a virus scan.
            let limit = (allowance.time + writing) * 2 + Duration::from_secs(3);
            return self.started.elapsed() > limit;
        };
        if usage.is_asleep {
            self.asleep += TICK;
        }
        usage.processor_time > self.used_before + allowance.time + writing
            || self.asleep > allowance.sleep + writing
    }
}
