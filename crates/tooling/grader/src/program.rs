//! Compiled answers, ready to run.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use cases::process::{self, Job, Run};
use course::Exercise;
use tempfile::TempDir;

use crate::Error;
use crate::platform::Jail;

/// A program that holds one or more answers, in a scratch folder that goes when it does.
#[derive(Debug)]
pub(crate) struct Program {
    pub(crate) scratch: TempDir,
    pub(crate) jail: Option<Arc<Jail>>,
}

impl Program {
    /// The text of its `main.rs`. The first argument picks the exercise.
    pub(crate) fn main_source(exercises: &[&Exercise]) -> String {
        let (mut modules, mut arms) = (String::new(), String::new());
        for exercise in exercises {
            let (name, entry, path) = (exercise.name(), exercise.entry, exercise.path());
            modules += &format!("#[path = \"{path}\"]\nmod {name};\n");
            arms += &format!(
                "        Some(\"{name}\") => serve_if_asked(|it| {{\n            \
                 cases::call_{name}({name}::{entry}, it)\n        }}, \
                 \"{name}.rs\"),\n"
            );
        }
        format!(
            "{modules}
#[global_allocator]
static ALLOCATOR: cases::Metered = cases::Metered;

fn main() {{
    use cases::serve_if_asked;
    match std::env::args().nth(1).as_deref() {{
{arms}        _ => {{}}
    }}
}}
"
        )
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.scratch
            .path()
            .join(format!("answers{}", env::consts::EXE_SUFFIX))
    }

    pub(crate) fn run(&self, exercise: &Exercise, job: &Job) -> Result<Run, Error> {
        let mut command = Command::new(self.path());
        command
            .arg(exercise.name())
            .current_dir(self.scratch.path());
        if let Some(jail) = &self.jail {
            jail.program(&mut command, job.allowance.memory)
                .map_err(Error::Launch)?;
        }
        process::run(command, job).map_err(Error::Launch)
    }
}
