//! Remembers how many hints a student has asked for.

use std::collections::BTreeMap;

use course::Exercise;
use serde::{Deserialize, Serialize};

use crate::{Error, Workbook, files};

const PROGRESS_FILE: &str = ".queens/progress.json";
const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    version: u32,
    /// The number of hints shown, by exercise.
    hints: BTreeMap<String, usize>,
}

impl Workbook {
    /// The hints for `exercise` that have been shown before, and one more.
    pub fn more_hints(&self, exercise: &Exercise) -> Result<Vec<&'static str>, Error> {
        let path = self.root.join(PROGRESS_FILE);
        // A damaged file costs no more than asking for the same hints again.
        let stored = files::read(&path)?.and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let mut progress: Progress = stored.unwrap_or_default();
        if progress.version > VERSION {
            return Err(Error::TooNew(path));
        }
        progress.version = VERSION;
        let shown = progress
            .hints
            .entry(exercise.name().to_string())
            .or_default();
        let mut hints = exercise.hints();
        *shown = shown.saturating_add(1).min(hints.len());
        hints.truncate(*shown);
        let json = serde_json::to_vec_pretty(&progress).expect("a map of numbers can be written");
        files::write(&path, &json)?;
        Ok(hints)
    }
}
