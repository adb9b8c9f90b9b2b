//! Folders for students' code, which go when they are dropped or when `queens` is told to stop.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;
use std::{env, fs, process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::register_usize;

use crate::error::Error;

#[derive(Debug)]
pub(crate) struct Scratch(PathBuf);

fn in_use() -> MutexGuard<'static, Vec<PathBuf>> {
    static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Scratch {
    pub(crate) fn new() -> Result<Scratch, Error> {
        let mut in_use = in_use();
        let folder = tempfile::Builder::new().prefix("queens-").tempdir();
        let folder = folder.map_err(Error::scratch(&env::temp_dir()))?.keep();
        in_use.push(folder.clone());
        Ok(Scratch(folder))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
        in_use().retain(|folder| *folder != self.0);
    }
}

/// From now on, Ctrl-C and SIGTERM end every process and remove every folder before they end us.
pub(crate) fn clean_up_on_signals() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let received = Arc::new(AtomicUsize::new(0));
        let listen =
            |signal: i32| _ = register_usize(signal, Arc::clone(&received), signal as usize);
        [SIGINT, SIGTERM].into_iter().for_each(listen);
        // Under `nohup` there is no terminal, and a hang-up must stay ignored.
        let has_terminal = io::stderr().is_terminal();
        #[cfg(unix)]
        {
            has_terminal.then(|| listen(signal_hook::consts::SIGHUP));
            // With a handler, a write past `ulimit -f` is an error like that of a full disk.
            _ = register_usize(signal_hook::consts::SIGXFSZ, Arc::default(), 0);
        }
        #[cfg(not(unix))]
        let _ = has_terminal;
        thread::spawn(move || {
            while received.load(Ordering::Relaxed) == 0 {
                thread::sleep(Duration::from_millis(20));
            }
            end_by(received.load(Ordering::Relaxed) as i32)
        });
    });
}

fn end_by(signal: i32) -> ! {
    cases::process::end_all();
    // The lock is kept, so no thread makes another folder.
    let folders = in_use();
    for folder in folders.iter() {
        // A process that is dying may still write a file, or on Windows hold one.
        for _ in 0..50 {
            if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
                break;
            }
            thread::sleep(Duration::from_millis(10));
        }
    }
    _ = signal_hook::low_level::emulate_default_handler(signal);
    process::exit(128 + signal)
}
