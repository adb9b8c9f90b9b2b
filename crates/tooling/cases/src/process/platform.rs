//! All that running a child needs to know about the operating system.

use std::fs::{self, File};
use std::io;
use std::process::Command;
use std::time::Duration;

pub(super) use system::{kill_orphans, kill_tree, make_killable};

/// Limits that the operating system holds a process to, whatever its code does. Linux has them
/// all, macOS those on time and files, and Windows none.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// Processor time.
    pub seconds: u64,
    /// Bytes of memory that it can write to.
    pub memory: u64,
    /// Bytes of addresses that it may reserve besides.
    pub spare_addresses: u64,
    /// Bytes in any one file that it writes.
    pub file_size: u64,
}

impl Bounds {
    /// Has them hold for the process that `command` starts, and for each that this one starts.
    pub fn apply_to(self, command: &mut Command) {
        system::apply(self, command);
    }
}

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

    use super::Bounds;

    /// The limit at which a process is told, and the one that it can't pass.
    type Limit = [std::ffi::c_ulong; 2];

    // SAFETY: these are as POSIX declares them, and they touch only the memory that they are lent.
    unsafe extern "C" {
        safe fn kill(process: i32, signal: i32) -> i32;
        safe fn getrlimit(resource: i32, limit: &mut Limit) -> i32;
        safe fn setrlimit(resource: i32, limit: &Limit) -> i32;
    }

    pub(super) fn apply(bounds: Bounds, command: &mut Command) {
        // Elsewhere a `Limit` may have another size.
        if !cfg!(target_pointer_width = "64") {
            return;
        }
        let (time, file_size, data, core_dumps, addresses) = (0, 1, 2, 4, 9);
        let mut limits = vec![
            (time, bounds.seconds, bounds.seconds + 5),
            (file_size, bounds.file_size, bounds.file_size),
            (core_dumps, 0, 0),
        ];
        if cfg!(target_os = "linux") {
            let all = bounds.memory + bounds.spare_addresses;
            limits.extend([(data, bounds.memory, bounds.memory), (addresses, all, all)]);
        }
        let lower_limits = move || {
            for &(resource, soft, hard) in &limits {
                let mut old: Limit = [0; 2];
                if getrlimit(resource, &mut old) == 0 {
                    setrlimit(resource, &[old[0].min(soft as _), old[1].min(hard as _)]);
                }
            }
            Ok(())
        };
        // SAFETY: between fork and exec, it makes system calls and neither allocates nor locks.
        unsafe { command.pre_exec(lower_limits) };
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

    pub(super) fn apply(_: super::Bounds, _: &mut Command) {}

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
