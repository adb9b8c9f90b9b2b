//! What stops a whole run. Trouble with one submission is never an [`Error`]: it is that
//! student's status.

use std::io;
use std::path::{Path, PathBuf};

/// Why a run stopped. The message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// One of the instructor's files can't be used as it is.
    #[error("{}: {problem}", path.display())]
    Input {
        /// The file or folder.
        path: PathBuf,
        /// What is wrong with it, and what to do.
        problem: String,
    },
    /// The system refused to read a file.
    #[error("can't read {}: {cause}", path.display())]
    Read {
        /// The file or folder.
        path: PathBuf,
        /// The system's answer.
        cause: io::Error,
    },
    /// The system refused to write a file.
    #[error("can't write {}: {cause}. Check that the disk has room and that you may write there, or choose another --out", path.display())]
    Write {
        /// The file or folder.
        path: PathBuf,
        /// The system's answer.
        cause: io::Error,
    },
    /// The rubric's file can't be used.
    #[error(transparent)]
    Rubric(#[from] course::RubricError),
    /// The grader could not start.
    #[error(transparent)]
    Grader(#[from] grader::Error),
}

impl Error {
    pub(crate) fn input(path: &Path, problem: impl Into<String>) -> Error {
        Error::Input {
            path: path.to_owned(),
            problem: problem.into(),
        }
    }

    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Error {
        |cause| Error::Read {
            path: path.to_owned(),
            cause,
        }
    }

    pub(crate) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Error {
        |cause| Error::Write {
            path: path.to_owned(),
            cause,
        }
    }
}
