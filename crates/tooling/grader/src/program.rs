//! A program that holds one or more answers, in a scratch folder that goes when it does.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

use cases::process::{self, Job, Run, Stop};
use course::Exercise;
use probe::trial::Plan;
use tutor::Purpose;

use crate::error::Error;
use crate::platform::Jail;
use crate::scratch::Scratch;
use crate::sharing::can_share_a_process;

#[derive(Debug)]
pub(crate) struct Program {
    scratch: Scratch,
    jail: Option<Arc<Jail>>,
    pub(crate) can_share_a_process: bool,
}

impl Program {
    /// Writes its sources, ready for rustc.
    pub(crate) fn lay_out(
        sources: &[(&Exercise, &str)],
        purpose: Purpose,
        jail: Option<Arc<Jail>>,
    ) -> Result<Program, Error> {
        let scratch = Scratch::new()?;
        let folder = scratch.path();
        let write = || {
            fs::create_dir(folder.join("src"))?;
            for (exercise, text) in sources {
                fs::write(folder.join(exercise.path()), text)?;
            }
            fs::write(folder.join("main.rs"), main_source(sources, purpose))
        };
        write().map_err(Error::scratch(folder))?;
        Ok(Program {
            scratch,
            jail,
            can_share_a_process: sources.iter().all(|(_, text)| can_share_a_process(text)),
        })
    }

    pub(crate) fn folder(&self) -> &Path {
        self.scratch.path()
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.folder()
            .join(format!("answers{}", env::consts::EXE_SUFFIX))
    }

    pub(crate) fn run(
        &self,
        exercise: &Exercise,
        job: &Job,
        plan: Option<&Plan>,
    ) -> Result<Run, Error> {
        let mut command = process::command(self.path(), job);
        command.arg(exercise.name()).args(plan.map(Plan::argument));
        command.current_dir(self.folder());
        if let Some(jail) = &self.jail {
            jail.program(&mut command).map_err(Error::Launch)?;
        }
        match process::run(command, job) {
            // An answer that is not confined can delete its own program.
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Run {
                stop: Some(Stop::Crashed),
                ..Run::default()
            }),
            run => run.map_err(Error::Launch),
        }
    }
}

/// The text of `main.rs`. The argument after the job picks the exercise.
fn main_source(sources: &[(&Exercise, &str)], purpose: Purpose) -> String {
    let (mut modules, mut arms) = (String::new(), String::new());
    for (exercise, _) in sources {
        let (name, entry, path) = (exercise.name(), exercise.entry, exercise.path());
        let answer =
            format!("|it| {{\n            cases::call_{name}({name}::{entry}, it)\n        }}");
        let serve = match purpose {
            Purpose::TryEdits => {
                format!("cases::trial::serve_if_asked({answer}, cases::results_{name})")
            }
            _ => format!("cases::serve_if_asked({answer}, \"{name}.rs\")"),
        };
        modules += &format!("#[path = \"{path}\"]\nmod {name};\n");
        arms += &format!("        Some(\"{name}\") => {serve},\n");
    }
    format!(
        "{modules}
#[global_allocator]
static ALLOCATOR: cases::Metered = cases::Metered;

fn main() {{
    match std::env::args().nth(2).as_deref() {{
{arms}        _ => {{}}
    }}
}}
"
    )
}
