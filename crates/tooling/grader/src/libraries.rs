//! `board` and `cases`, compiled once for each toolchain and kept in a cache.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::{env, io};

use course::{EXERCISES, handout};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::Error;
use crate::toolchain::Toolchain;

/// Each library, after the ones that it uses.
const NAMES: [&str; 2] = ["board", "cases"];
const CHECKSUM: &str = "checksum";

#[derive(Debug)]
pub(crate) struct Libraries {
    pub(crate) folder: PathBuf,
    /// Holds the folder, where there is no cache to be had.
    _temporary: Option<TempDir>,
}

impl Libraries {
    pub(crate) fn prepare(toolchain: &Toolchain) -> Result<Libraries, Error> {
        if let Some(cache) = cache_folder() {
            let folder = cache.join(format!("libraries-{}", &fingerprint(toolchain)[..16]));
            if is_whole(&folder) || build_in_turn(toolchain, &folder).is_ok() {
                let _temporary = None;
                return Ok(Libraries { folder, _temporary });
            }
        }
        // The cache only saves time, so one that is read-only or full is no reason to stop.
        let temporary = TempDir::new().map_err(Error::scratch(&env::temp_dir()))?;
        build(toolchain, temporary.path())?;
        Ok(Libraries {
            folder: temporary.path().to_path_buf(),
            _temporary: Some(temporary),
        })
    }

    /// The arguments that let rustc use them.
    pub(crate) fn arguments(&self) -> Vec<OsString> {
        let mut arguments = vec!["-L".into(), self.folder.clone().into()];
        for name in NAMES {
            let mut library = OsString::from(format!("--extern={name}="));
            library.push(rlib(&self.folder, name));
            arguments.push(library);
        }
        arguments
    }
}

/// The handout's libraries, with `cases` exporting only what an answer's process uses. The rest is
/// then never compiled, which saves two thirds of the wait at a student's first check.
fn sources() -> Vec<handout::File> {
    let mut files = handout::library_sources();
    for root in files
        .iter_mut()
        .filter(|it| it.path == "support/cases/src/lib.rs")
    {
        root.text = root.text.replace("\npub ", "\n");
        root.text += "pub use process::{Metered, serve_if_asked};\n";
        for name in EXERCISES.iter().map(|it| it.name()) {
            root.text += &format!("pub use exercises::{name}::call as call_{name};\n");
        }
    }
    files
}

fn cache_folder() -> Option<PathBuf> {
    match env::var_os("QUEENS_CACHE_DIR") {
        Some(folder) => path::absolute(folder).ok(),
        None => Some(dirs::cache_dir()?.join("queens")),
    }
}

/// Changes with anything that the libraries are built from.
fn fingerprint(toolchain: &Toolchain) -> String {
    let mut hash = Sha256::new_with_prefix(&toolchain.identity);
    for file in sources() {
        hash.update(file.text);
    }
    format!("{:x}", hash.finalize())
}

fn rlib(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("lib{name}.rlib"))
}

fn checksum(folder: &Path) -> io::Result<String> {
    let mut hash = Sha256::new();
    for name in NAMES {
        hash.update(fs::read(rlib(folder, name))?);
    }
    Ok(format!("{:x}", hash.finalize()))
}

/// The checksum is written last, so this is false after a killed build as well as after damage.
fn is_whole(folder: &Path) -> bool {
    let stored = fs::read_to_string(folder.join(CHECKSUM));
    matches!((stored, checksum(folder)), (Ok(stored), Ok(actual)) if stored == actual)
}

/// Builds under a lock, unless another run has done so while this one waited for it.
fn build_in_turn(toolchain: &Toolchain, folder: &Path) -> Result<(), Error> {
    let take_lock = || {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.lock().map(|()| lock)
    };
    let _lock = take_lock().map_err(Error::scratch(folder))?;
    if is_whole(folder) {
        return Ok(());
    }
    build(toolchain, folder)
}

fn build(toolchain: &Toolchain, folder: &Path) -> Result<(), Error> {
    for file in sources() {
        let path = folder.join(&file.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, file.text))
            .map_err(Error::scratch(&path))?;
    }
    for (index, name) in NAMES.into_iter().enumerate() {
        let mut rustc = toolchain.rustc();
        rustc
            .current_dir(folder)
            .arg(format!("support/{name}/src/lib.rs"));
        rustc.args([
            "--crate-type=rlib",
            "--crate-name",
            name,
            "--cap-lints=allow",
        ]);
        rustc.args(["-Copt-level=1", "-Cembed-bitcode=no"]);
        rustc.args(
            NAMES[..index]
                .iter()
                .map(|it| format!("--extern={it}=lib{it}.rlib")),
        );
        let output = rustc
            .output()
            .map_err(|error| Error::NoCompiler(error.to_string()))?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(Error::BrokenCompiler(said.trim().to_string()));
        }
    }
    checksum(folder)
        .and_then(|checksum| fs::write(folder.join(CHECKSUM), checksum))
        .map_err(Error::scratch(folder))
}
