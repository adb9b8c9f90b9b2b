//! What a download is found to hold.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::names::System;

/// Everything that a class handed in.
pub(crate) struct Download {
    pub system: System,
    pub submissions: Vec<Submission>,
    /// Loose items that are nobody's.
    pub strays: Vec<String>,
}

/// What one student handed in.
#[derive(Debug)]
pub(crate) struct Submission {
    pub owner: Owner,
    pub late: bool,
    /// How the name of a feedback file must begin for the course system to take it back.
    pub feedback_prefix: Option<String>,
    /// At most one for each exercise.
    pub answers: Result<Vec<Answer>, Problem>,
    /// What a person should look at.
    pub notes: Vec<String>,
}

/// A student, as far as the download tells.
#[derive(Clone, Debug)]
pub(crate) struct Owner {
    /// Whose naming gave the id.
    pub system: System,
    pub id: String,
    pub name: String,
    /// Every reading of the id, for the roster to choose from.
    pub keys: Vec<String>,
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name == self.id {
            true => f.write_str(&self.id),
            false => write!(f, "{} ({})", self.name, self.id),
        }
    }
}

/// The file that answers one exercise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub exercise: String,
    /// Where it lay in the submission.
    pub path: String,
    /// Of the bytes as they were handed in.
    pub sha256: String,
    pub source: String,
    /// Whether it is over the limit, so that `source` is empty and `sha256` is of its start.
    #[serde(default)]
    pub is_too_large: bool,
}

/// Why a submission can't be graded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Unreadable(String),
    Ambiguous(String),
    /// Ours, not the student's.
    Fault(String),
}
