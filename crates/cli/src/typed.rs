//! The file of boards that a command is given.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use explain::reading::{self, MAX_BYTES, Typed};

use crate::searching::note;

/// The boards in a file, or on standard input for `-`. Their notes go to standard error.
pub(crate) fn boards_in(path: &Path, size: Option<usize>) -> anyhow::Result<Vec<Typed>> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".to_string(), bytes_of(io::stdin().lock()))
    } else {
        let name = path.display().to_string();
        ensure!(!path.is_dir(), "{name} is a folder: name a file of boards");
        (name, File::open(path).and_then(bytes_of))
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    let boards = reading::read(&bytes, size).context(name)?;

    // A file that counts from 1 does so on every line, and once is enough to say it.
    let mut lines_of: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for board in &boards {
        for text in &board.notes {
            lines_of.entry(text).or_default().push(board.line);
        }
    }
    for (text, lines) in lines_of {
        let place = match lines.len() - 1 {
            0 => format!("line {}", lines[0]),
            others => format!("line {} and {others} more", lines[0]),
        };
        note(Some(format!("{place}: {text}")))?;
    }
    Ok(boards)
}

/// Just enough to tell that a file is too long, even if it never ends.
fn bytes_of(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
