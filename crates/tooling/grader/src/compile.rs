//! Calls rustc on a submission: together where that is safe, since linking is most of the time.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;
use std::{env, io, slice};

use cases::process::{Job, Limits};
use course::Exercise;
use serde::Deserialize;
use wait_timeout::ChildExt;

use crate::libraries::Libraries;
use crate::platform::{self, Jail};
use crate::program::Program;
use crate::toolchain::Toolchain;
use crate::{CompileError, Error, SourceFile};

/// Hundreds of times what an answer takes.
const COMPILE_TIME: Duration = Duration::from_secs(60);
const TOO_SLOW: &str = "the compiler did not finish in time";
const LONGEST_LOG: u64 = 4 << 20;
const MOST_ERRORS: usize = 3;
const LONGEST_ERROR: usize = 4000;

pub(crate) type Answer<'a> = (&'static Exercise, &'a SourceFile);
pub(crate) type Compiled = Result<Arc<Program>, CompileError>;

#[derive(Debug)]
pub(crate) struct Compiler {
    pub(crate) toolchain: Toolchain,
    libraries: Libraries,
    pub(crate) jail: Option<Arc<Jail>>,
}

impl Compiler {
    pub(crate) fn new() -> Result<Compiler, Error> {
        let toolchain = Toolchain::find()?;
        let libraries = Libraries::prepare(&toolchain)?;
        Ok(Compiler {
            toolchain,
            libraries,
            jail: None,
        })
    }

    /// Compiles and starts a stub, to learn that the machine lets us before any answer is blamed.
    pub(crate) fn try_out(&self) -> Result<(), Error> {
        let exercise = course::EXERCISES[0];
        let job = Job {
            calls: Vec::new(),
            allowance: Limits::DEFAULT.allowance(&[]),
            moves_to_trace: 0,
        };
        self.compile_stub(exercise)?.run(exercise, &job).map(drop)
    }

    fn compile_stub(&self, exercise: &'static Exercise) -> Result<Program, Error> {
        let stub = SourceFile::in_handout(exercise, &exercise.stub());
        self.rustc(&[(exercise, &stub)])?
            .map_err(|errors| Error::BrokenCompiler(joined(&errors)))
    }

    /// What comes of each answer: always the same as if it had been compiled alone.
    pub(crate) fn compile_all(
        &self,
        answers: &[Answer],
    ) -> Result<HashMap<&'static str, Compiled>, Error> {
        let mut compiled = HashMap::new();
        let (mut alone, mut together): (Vec<Answer>, Vec<Answer>) = answers
            .iter()
            .partition(|(_, file)| may_reach_outside(&file.text));
        while together.len() > 1 {
            match self.rustc(&together)? {
                Ok(program) => {
                    let program = Arc::new(program);
                    for (exercise, _) in together.drain(..) {
                        compiled.insert(exercise.name(), Ok(Arc::clone(&program)));
                    }
                }
                Err(errors) => {
                    let is_blamed = |(exercise, _): &mut Answer| {
                        errors.iter().any(|error| error.line_in(exercise).is_some())
                    };
                    let blamed: Vec<Answer> = together.extract_if(.., is_blamed).collect();
                    if blamed.is_empty() {
                        break;
                    }
                    alone.extend(blamed);
                }
            }
        }
        for answer in alone.into_iter().chain(together) {
            compiled.insert(answer.0.name(), self.compile(answer)?);
        }
        Ok(compiled)
    }

    pub(crate) fn compile(&self, answer: Answer) -> Result<Compiled, Error> {
        let (exercise, _) = answer;
        let mut compiled = self.rustc(&[answer])?;
        // An error without a line may be a missing linker or a full disk. The stub will tell, and
        // a second try, in case the trouble has just passed.
        let is_unexplained = |error: &Message| {
            error.line_in(exercise).is_none() && !error.rendered.ends_with(TOO_SLOW)
        };
        if compiled
            .as_ref()
            .is_err_and(|errors| errors.iter().all(is_unexplained))
        {
            self.compile_stub(exercise)?;
            compiled = self.rustc(&[answer])?;
        }
        Ok(compiled
            .map(Arc::new)
            .map_err(|errors| compile_error(answer, &errors)))
    }

    fn rustc(&self, answers: &[Answer]) -> Result<Result<Program, Vec<Message>>, Error> {
        let scratch = tempfile::Builder::new().prefix("queens-").tempdir();
        let program = Program {
            scratch: scratch.map_err(Error::scratch(&env::temp_dir()))?,
            jail: self.jail.clone(),
        };
        let folder = program.scratch.path();
        let log = write_sources(&program, answers).map_err(Error::scratch(folder))?;

        let mut rustc = self.toolchain.rustc();
        rustc
            .current_dir(folder)
            .arg("main.rs")
            .arg("-o")
            .arg(program.path());
        // Unoptimised, as `cargo test` has it: each call has a frame, and overflow panics.
        rustc.args(["-Copt-level=0", "-Ccodegen-units=1", "-Cstrip=debuginfo"]);
        rustc.args([
            "--error-format=json",
            "-Awarnings",
            "-Flong_running_const_eval",
        ]);
        rustc.args(self.libraries.arguments());
        rustc.stdin(Stdio::null()).stdout(Stdio::null()).stderr(log);

        let no_compiler = |error: io::Error| Error::NoCompiler(error.to_string());
        let mut patience = COMPILE_TIME;
        if let Some(jail) = &self.jail {
            let readable = [
                &self.toolchain.folders[..],
                slice::from_ref(&self.libraries.folder),
            ]
            .concat();
            jail.compiler(&mut rustc, folder, &readable)
                .map_err(no_compiler)?;
            // Its processor time is limited, so only a stalled machine gets this far.
            patience *= 10;
        }
        let mut child = rustc.spawn().map_err(no_compiler)?;
        let status = child.wait_timeout(patience).map_err(no_compiler)?;
        let Some(status) = status.filter(|&status| !platform::used_up_its_time(status)) else {
            _ = child.kill();
            _ = child.wait();
            return Ok(Err(vec![Message::unplaced(TOO_SLOW)]));
        };
        if status.success() {
            return Ok(Ok(program));
        }
        let errors = read_errors(&program).map_err(Error::scratch(folder))?;
        Ok(Err(errors))
    }
}

/// Whether an answer could see or affect its neighbours in a shared program. It errs towards yes,
/// which costs only time.
fn may_reach_outside(source: &str) -> bool {
    const WORDS: [&str; 9] = [
        "crate",
        "super",
        "mod",
        "unsafe",
        "macro_export",
        "macro_use",
        "include",
        "include_str",
        "include_bytes",
    ];
    let code = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'))
        .any(|word| WORDS.contains(&word))
}

/// Lays out the scratch folder, and returns the file for rustc's messages.
fn write_sources(program: &Program, answers: &[Answer]) -> io::Result<File> {
    let folder = program.scratch.path();
    fs::create_dir(folder.join("src"))?;
    for (exercise, file) in answers {
        fs::write(folder.join(exercise.path()), &file.text)?;
    }
    let exercises: Vec<&Exercise> = answers.iter().map(|(exercise, _)| *exercise).collect();
    fs::write(folder.join("main.rs"), Program::main_source(&exercises))?;
    File::create(folder.join("log"))
}

/// At least one error, whatever the log holds.
fn read_errors(program: &Program) -> io::Result<Vec<Message>> {
    let mut log = Vec::new();
    let file = File::open(program.scratch.path().join("log"))?;
    file.take(LONGEST_LOG).read_to_end(&mut log)?;
    let log = String::from_utf8_lossy(&log);
    let mut errors: Vec<Message> = log
        .lines()
        .filter_map(|line| serde_json::from_str::<Message>(line).ok())
        .filter(|it| it.level == "error" && !it.rendered.starts_with("error: aborting due to"))
        .collect();
    if errors.is_empty() {
        errors.push(Message::unplaced(&format!(
            "the compiler gave up. {}",
            log.trim()
        )));
    }
    Ok(errors)
}

fn compile_error((exercise, file): Answer, errors: &[Message]) -> CompileError {
    let mut line = errors.iter().find_map(|error| error.line_in(exercise));
    let mut message = joined(errors).replace(&exercise.path(), &file.path);
    if errors
        .iter()
        .flat_map(|it| &it.spans)
        .any(|it| it.is_primary && it.file_name == "main.rs")
    {
        let signature = format!("fn {}(", exercise.entry);
        let mut lines = (1..).zip(file.text.lines());
        line = line.or(lines.find_map(|(number, it)| it.contains(&signature).then_some(number)));
        message += &format!(
            "\n\nnote: main.rs is the grader's. It needs `{}` to be `pub`, with the name and the \
             signature that the stub gave it.",
            exercise.entry
        );
    }
    CompileError { line, message }
}

fn joined(errors: &[Message]) -> String {
    let shown = errors.iter().take(MOST_ERRORS);
    let mut texts: Vec<String> = shown
        .map(|error| {
            error
                .rendered
                .trim_end()
                .chars()
                .take(LONGEST_ERROR)
                .collect()
        })
        .collect();
    if errors.len() > MOST_ERRORS {
        texts.push(format!("(and {} more)", errors.len() - MOST_ERRORS));
    }
    texts.join("\n\n")
}

/// The part of rustc's JSON diagnostics that we use.
#[derive(Debug, Deserialize)]
struct Message {
    level: String,
    rendered: String,
    spans: Vec<Span>,
}

#[derive(Debug, Deserialize)]
struct Span {
    file_name: String,
    line_start: u32,
    is_primary: bool,
}

impl Message {
    fn unplaced(text: &str) -> Message {
        Message {
            level: "error".to_string(),
            rendered: format!("error: {text}"),
            spans: Vec::new(),
        }
    }

    fn line_in(&self, exercise: &Exercise) -> Option<u32> {
        let spans = self
            .spans
            .iter()
            .filter(|span| span.file_name == exercise.path());
        spans
            .min_by_key(|span| !span.is_primary)
            .map(|span| span.line_start)
    }
}
