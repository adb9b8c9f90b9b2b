//! What one student hands in.

use std::collections::BTreeMap;

use course::Exercise;

/// One student's answers, by the name of the exercise.
pub type Submission = BTreeMap<String, SourceFile>;

/// The file that holds one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// The path by which its author knows it. It is only shown, never opened.
    pub path: String,
    /// Its text, as rustc needs it.
    pub text: String,
}

impl SourceFile {
    /// A file's bytes, in whatever encoding and with whatever line ends it was saved.
    pub fn from_bytes(path: impl Into<String>, bytes: &[u8]) -> SourceFile {
        let text = text::decode(bytes).text;
        let mut text = text
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        // Old Windows tools end a file with Ctrl-Z, and interrupted copies with zeros.
        text.truncate(text.trim_end_matches(['\x1a', '\0']).len());
        SourceFile {
            path: path.into(),
            text,
        }
    }

    /// An answer at its usual place in a handout.
    pub fn in_handout(exercise: &Exercise, text: &str) -> SourceFile {
        SourceFile::from_bytes(exercise.path(), text.as_bytes())
    }
}
