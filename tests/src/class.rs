//! A made-up class on the disk, for the tests of `queens grade`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::{Finished, finish, queens};

/// A right answer to `is_valid`, the exercise that is quickest to grade.
pub const RIGHT: &str = "use board::Queen;
pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    /* first */
    queens.iter().all(|q| q.row != row && q.col != col && q.row.abs_diff(row) != \
                         q.col.abs_diff(col))
}
";

/// A folder with the download `class`, and with a rubric that gives `is_valid` 10 points.
#[derive(Debug)]
pub struct Class(TempDir);

impl Class {
    /// Writes each `(path, text)` into the download.
    pub fn new(files: &[(&str, &str)]) -> Class {
        let folder = tempfile::Builder::new().prefix("a clássroom ").tempdir();
        let class = Class(folder.expect("there is a temporary folder"));
        class.write(
            "rubric.toml",
            "[[part]]\nexercises = ['is_valid']\npoints = 10\n",
        );
        for (path, text) in files {
            class.write(&format!("class/{path}"), text);
        }
        class
    }

    /// The same with a download from `classes/`.
    pub fn copy_of(name: &str) -> Class {
        let (class, root) = (
            Class::new(&[]),
            crate::repository().join("tests/classes").join(name),
        );
        let mut due = vec![PathBuf::new()];
        while let Some(path) = due.pop() {
            match fs::read_dir(root.join(&path)) {
                Ok(entries) => due.extend(entries.flatten().map(|it| path.join(it.file_name()))),
                Err(_) => {
                    let text = fs::read_to_string(root.join(&path)).expect("an answer is text");
                    class.write(&format!("class/{}", path.display()), &text);
                }
            }
        }
        class
    }

    /// The full path of `name`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders that it needs.
    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, text));
        written.unwrap_or_else(|cause| panic!("{name}: {cause}"));
    }

    /// The text of a file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    /// `queens grade` into the folder `out`, on any system, with these further arguments.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = queens(&[
            "grade",
            "class",
            "--out",
            "out",
            "--rubric",
            "rubric.toml",
            "--allow-unconfined",
        ]);
        command.args(arguments).current_dir(self.0.path());
        command
    }

    /// Runs [`Class::command`], which must succeed, and returns its summary.
    #[track_caller]
    pub fn grade(&self, arguments: &[&str]) -> String {
        let Finished { code, stderr, .. } = finish(&mut self.command(arguments));
        assert_eq!(code, Some(0), "{stderr}");
        stderr
    }

    /// `results.json`.
    pub fn results(&self) -> Value {
        serde_json::from_str(&self.read("out/results.json")).expect("the results are JSON")
    }

    /// Each student's id, status and score, as in `ada graded 10.0`.
    pub fn grades(&self) -> Vec<String> {
        let line =
            |it: &Value| format!("{} {} {}", it["id"], it["status"], it["score"]).replace('"', "");
        self.results()["students"]
            .as_array()
            .into_iter()
            .flatten()
            .map(line)
            .collect()
    }
}

/// [`RIGHT`], with `statements` run first in every call.
pub fn right_after(statements: &str) -> String {
    RIGHT.replace("/* first */", statements)
}
