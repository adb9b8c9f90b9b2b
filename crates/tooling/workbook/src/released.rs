//! Knows the tests and libraries that earlier releases handed out, so that they are not taken for
//! a student's changes.
//!
//! `released.txt` has a line for each such file: the start of its SHA-256, and its path. Add to it
//! whenever a release goes out.

use sha2::{Digest, Sha256};

fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("released.txt")
        .lines()
        .filter_map(|line| line.split_once(' '))
}

/// Whether some release had a file at this path.
pub(crate) fn had(path: &str) -> bool {
    lines().any(|(_, released)| released == path)
}

/// Whether some release had this text there, whatever Git has made of its line ends.
pub(crate) fn wrote(path: &str, bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let hash = format!("{:x}", Sha256::digest(text));
    lines().any(|(start, released)| released == path && hash.starts_with(start))
}
