//! All that running a child needs to know about the operating system.

use std::fs::{self, File};
use std::io;
use std::time::Duration;

pub(super) use system::{kill_orphans, kill_tree, make_killable};

pub(super) fn standard_input_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    owned.map(File::from)
}

pub(super) struct Usage {
    pub(super) processor_time: Duration,
    /// Whether no thread is running, or waiting for a processor or a disk.
    pub(super) is_asleep: bool,
}

/// What a process is doing, where Linux's `/proc` is there to tell.
pub(super) fn usage(process: u32) -> Option<Usage> {
    // The fields after the command's name: the state first, then at 11 and 12 the time in user
    // and in kernel mode, in hundredths of a second.
    let fields = |path: String| {
        let stat = fs::read(path).ok()?;
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let words = str::from_utf8(after_name).ok()?.split_whitespace();
        Some(words.map(str::to_string).collect::<Vec<String>>())
    };
    let whole = fields(format!("/proc/{process}/stat"))?;
    let ticks = |index: usize| whole.get(index)?.parse::<u64>().ok();
    let threads = fs::read_dir(format!("/proc/{process}/task")).ok()?;
    let is_awake = threads
        .flatten()
        .filter_map(|thread| fields(format!("{}/stat", thread.path().display())))
        .any(|stat| {
            stat.first()
                .is_some_and(|state| state == "R" || state == "D")
        });
    Some(Usage {
        processor_time: Duration::from_millis(10 * (ticks(11)? + ticks(12)?)),
        is_asleep: !is_awake,
    })
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    // SAFETY: this is `kill` as POSIX declares it, and it touches no memory of ours.
    unsafe extern "C" {
        safe fn kill(process: i32, signal: i32) -> i32;
    }

    /// Gives the child a process group of its own, which whatever it starts will share.
    pub(crate) fn make_killable(command: &mut Command) {
        command.process_group(0);
    }

    pub(crate) fn kill_tree(process: u32) {
        const SIGKILL: i32 = 9;
        if let Ok(group @ 2..) = i32::try_from(process) {
            kill(-group, SIGKILL);
        }
    }

    /// The group outlives the process that it is named after.
    pub(crate) use kill_tree as kill_orphans;
}

#[cfg(windows)]
mod system {
    use std::process::{Command, Stdio};

    /// Windows remembers each process's parent, so there is nothing to set up.
    pub(crate) fn make_killable(_: &mut Command) {}

    /// Once a process has ended, `taskkill` can no longer find what it started.
    pub(crate) fn kill_orphans(_: u32) {}

    pub(crate) fn kill_tree(process: u32) {
        let mut taskkill = Command::new("taskkill");
        taskkill.args(["/F", "/T", "/PID", &process.to_string()]);
        _ = taskkill
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
    }
}
