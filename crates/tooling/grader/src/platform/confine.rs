//! Confinement on Linux, without root: Landlock for files, seccomp for system calls, and
//! resource limits.
//!
//! | | reads | writes | network | new processes |
//! |---|---|---|---|---|
//! | compiler | the toolchain, system programs and libraries, its scratch folder | its scratch folder | no | the linker |
//! | program | itself, system libraries | nothing | no | no |

mod files;
mod system_calls;

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use rlimit::Resource;
use seccompiler::BpfProgram;

use super::Confinement;

/// Processor time for the compiler: dozens of times what a submission takes.
const COMPILE_SECONDS: u64 = 10;

/// The means that this machine has to confine a process.
#[derive(Debug)]
pub(crate) struct Jail {
    /// Landlock's version, or why there is none.
    landlock: Result<u32, String>,
    compiler_filter: BpfProgram,
    program_filter: BpfProgram,
}

/// A resource, the limit at which the process is told, and the one that it can't pass.
type Limits = Vec<(Resource, u64, u64)>;

impl Jail {
    /// Fails with what the machine lacks, if all of it is required.
    pub(crate) fn new(confinement: Confinement) -> Result<Option<Jail>, String> {
        let jail = system_calls::filters().map(|[compiler_filter, program_filter]| Jail {
            landlock: files::landlock_version(),
            compiler_filter,
            program_filter,
        });
        match (confinement, jail) {
            (Confinement::AsFarAsPossible, jail) => Ok(jail.ok()),
            (
                Confinement::Required,
                Err(lack)
                | Ok(Jail {
                    landlock: Err(lack),
                    ..
                }),
            ) => Err(lack),
            (Confinement::Required, Ok(jail)) => Ok(Some(jail)),
        }
    }

    pub(crate) fn describe(&self) -> String {
        let rest = "seccomp, resource limits and an empty environment";
        match &self.landlock {
            Ok(version) => format!("Landlock (version {version}), {rest}"),
            Err(lack) => format!("only {rest}. Files could be read: {lack}"),
        }
    }

    /// Confines a compiler that works in `scratch`, and needs what is in `readable`.
    pub(crate) fn compiler(
        &self,
        command: &mut Command,
        scratch: &Path,
        readable: &[PathBuf],
    ) -> io::Result<()> {
        let limits = vec![
            (Resource::CPU, COMPILE_SECONDS, COMPILE_SECONDS + 5),
            fixed(Resource::DATA, 2 << 30),
            fixed(Resource::FSIZE, 256 << 20),
            fixed(Resource::CORE, 0),
        ];
        command
            .env_clear()
            .env("PATH", files::tool_path())
            .env("TMPDIR", scratch);
        let ruleset = self
            .landlock
            .is_ok()
            .then(|| files::for_compiler(scratch, readable));
        enter(
            command,
            ruleset.transpose()?,
            self.compiler_filter.clone(),
            limits,
        );
        Ok(())
    }

    /// Confines a compiled answer that may keep `memory` bytes on its heap.
    pub(crate) fn program(&self, command: &mut Command, memory: usize) -> io::Result<()> {
        // The counted limits come first, since they give every machine the same verdict. These
        // only stop code that goes round them.
        let data = memory as u64 * 4 + (256 << 20);
        let limits = vec![
            fixed(Resource::DATA, data),
            // Each thread reserves addresses that it never uses.
            fixed(Resource::AS, data + (2 << 30)),
            fixed(Resource::FSIZE, 0),
            fixed(Resource::NOFILE, 64),
            fixed(Resource::CORE, 0),
        ];
        command.env_clear();
        let ruleset = self
            .landlock
            .is_ok()
            .then(|| files::for_program(Path::new(command.get_program())));
        enter(
            command,
            ruleset.transpose()?,
            self.program_filter.clone(),
            limits,
        );
        Ok(())
    }
}

/// Whether a confined compiler ended at its limit of processor time.
pub(crate) fn used_up_its_time(status: ExitStatus) -> bool {
    status.signal() == Some(libc::SIGXCPU)
}

fn fixed(resource: Resource, limit: u64) -> (Resource, u64, u64) {
    (resource, limit, limit)
}

/// Has the child confine itself before it runs anything. If it can't, it does not start.
#[allow(unsafe_code)]
fn enter(command: &mut Command, ruleset: Option<OwnedFd>, mut filter: BpfProgram, limits: Limits) {
    let confine = move || {
        for &(resource, soft, hard) in &limits {
            let most = resource.get_hard()?;
            resource.set(soft.min(most), hard.min(most))?;
        }
        let (yes, no): (libc::c_ulong, libc::c_ulong) = (1, 0);
        // SAFETY: these calls take only numbers, and the ruleset is open.
        let failed = unsafe {
            // Files that our own parent left open close as the program starts. Any kernel with
            // Landlock has this call, though a container may forbid it.
            libc::syscall(
                libc::SYS_close_range,
                3,
                u32::MAX,
                libc::CLOSE_RANGE_CLOEXEC,
            );
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) != 0
                || libc::prctl(libc::PR_SET_NO_NEW_PRIVS, yes, no, no, no) != 0
                || ruleset.as_ref().is_some_and(|it| {
                    libc::syscall(libc::SYS_landlock_restrict_self, it.as_raw_fd(), 0) != 0
                })
        };
        if failed {
            return Err(io::Error::last_os_error());
        }
        system_calls::fill_in_process(&mut filter, std::process::id());
        seccompiler::apply_filter(&filter).map_err(|_| io::Error::last_os_error())
    };
    // SAFETY: between fork and exec, `confine` makes system calls and neither allocates nor locks.
    unsafe { command.pre_exec(confine) };
}
