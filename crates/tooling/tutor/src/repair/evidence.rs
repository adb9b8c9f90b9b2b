//! A repair as a person reads it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use similar::TextDiff;

use super::sort::Sort;
use crate::mistake::line_at;

/// Some bytes of the source, and the text to put in their place.
pub(super) type Splice = (Range<usize>, String);

/// Edits that make an answer pass, which is the evidence for a near miss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    /// The edits, in the order of the file.
    pub edits: Vec<LineEdit>,
    /// The whole file with them in it.
    pub source: String,
    /// The same changes as a unified diff.
    pub diff: String,
}

impl Repair {
    pub(super) fn new(original: &str, source: String, mut edits: Vec<LineEdit>) -> Repair {
        edits.sort_by_key(|edit| edit.line);
        let diff = TextDiff::from_lines(original, &source);
        let diff = diff
            .unified_diff()
            .context_radius(2)
            .missing_newline_hint(false)
            .to_string();
        Repair {
            edits,
            source,
            diff,
        }
    }
}

/// An edit as a person reads it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineEdit {
    /// The first line that it changes.
    pub line: u32,
    /// The whole lines that it changes.
    pub before: String,
    /// What they become.
    pub after: String,
    /// What sort of edit it is.
    pub sort: Sort,
}

impl LineEdit {
    pub(super) fn of(source: &str, splices: &[Splice], sort: Sort) -> LineEdit {
        let first = splices
            .iter()
            .map(|(bytes, _)| bytes.start)
            .min()
            .unwrap_or(0);
        let last = splices
            .iter()
            .map(|(bytes, _)| bytes.end)
            .max()
            .unwrap_or(0);
        // A statement that is deleted takes the line end before it along.
        let skip = usize::from(
            source[first..].starts_with('\n')
                && splices
                    .iter()
                    .any(|it| it.0.start == first && it.0.end > first),
        );
        let start = source[..first + skip].rfind('\n').map_or(0, |at| at + 1);
        let end = source[last..]
            .find('\n')
            .map_or(source.len(), |at| last + at);
        let changed = apply(source, splices);
        let after = changed.get(start..changed.len() - (source.len() - end));
        LineEdit {
            line: line_at(source, start),
            before: source[start..end].to_string(),
            after: after.unwrap_or_default().to_string(),
            sort,
        }
    }
}

/// `source` with splices that don't overlap.
pub(super) fn apply(source: &str, splices: &[Splice]) -> String {
    let mut splices = Vec::from_iter(splices);
    splices.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    let (mut text, mut copied) = (String::new(), 0);
    for (bytes, new) in splices {
        text += &source[copied..bytes.start.max(copied)];
        text += new;
        copied = bytes.end.max(copied);
    }
    text + &source[copied..]
}
