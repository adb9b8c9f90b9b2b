//! Why rustc refused an answer: its JSON messages, and what the student and the tutor get of them.

use std::ops::Range;

use course::Exercise;
use serde::Deserialize;
use tutor::Complaint;

use crate::rustc::{Ending, LARGEST_FILE, MOST_MEMORY};
use crate::submission::{CompileError, SourceFile};

const MOST_ERRORS: usize = 3;
const LONGEST_ERROR: usize = 4000;

/// At least one error.
#[derive(Debug)]
pub(crate) struct Refusal {
    errors: Vec<Message>,
    /// Whether a second try would only take as long again.
    pub(crate) took_too_long: bool,
}

/// The part of rustc's JSON diagnostics that we use.
#[derive(Debug, Default, Deserialize)]
struct Message {
    level: String,
    rendered: Option<String>,
    spans: Vec<Span>,
    children: Vec<Message>,
}

#[derive(Debug, Deserialize)]
struct Span {
    file_name: String,
    line_start: u32,
    byte_start: usize,
    byte_end: usize,
    is_primary: bool,
    suggested_replacement: Option<String>,
    suggestion_applicability: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Debug, Deserialize)]
struct Expansion {
    span: Span,
}

impl Refusal {
    /// `None` if it was built.
    pub(crate) fn of(ending: Ending) -> Option<Refusal> {
        let took_too_long = matches!(ending, Ending::OutOfProcessorTime);
        let log = match ending {
            Ending::Built => return None,
            Ending::OutOfProcessorTime | Ending::Stalled => {
                "It did not finish in time.".to_string()
            }
            Ending::Failed(log) => log,
        };
        let messages = log
            .lines()
            .filter_map(|line| serde_json::from_str::<Message>(line).ok());
        let is_error =
            |it: &Message| it.level == "error" && !it.text().starts_with("error: aborting due to");
        let mut errors = Vec::from_iter(messages.filter(is_error));
        if errors.is_empty() {
            // The rest is the compiler's own backtrace, which is of no use to a student.
            let reason = log.trim_start().lines().next().unwrap_or_default();
            let rendered = Some(format!("error: the compiler gave up. {reason}"));
            errors.push(Message {
                rendered,
                ..Message::default()
            });
        }
        Some(Refusal {
            errors,
            took_too_long,
        })
    }

    /// Whether rustc points at some code. If not, the disk or the linker may be at fault.
    pub(crate) fn points_at_code(&self) -> bool {
        self.errors.iter().any(|error| !error.spans.is_empty())
    }

    pub(crate) fn line_in(&self, exercise: &Exercise) -> Option<u32> {
        let mut spans = self
            .errors
            .iter()
            .flat_map(|error| error.spans_in(exercise));
        spans.next().map(|span| span.line_start)
    }

    /// The first few errors, in rustc's words.
    pub(crate) fn text(&self) -> String {
        let shorten = |error: &Message| {
            error
                .text()
                .trim_end()
                .chars()
                .take(LONGEST_ERROR)
                .collect()
        };
        let mut texts: Vec<String> = self.errors.iter().take(MOST_ERRORS).map(shorten).collect();
        if self.errors.len() > MOST_ERRORS {
            texts.push(format!("(and {} more)", self.errors.len() - MOST_ERRORS));
        }
        texts.join("\n\n")
    }

    pub(crate) fn for_student(&self, exercise: &Exercise, file: &SourceFile) -> CompileError {
        let mut line = self.line_in(exercise);
        let own_path = exercise.path();
        let mut message = self
            .text()
            .replace(&own_path.replace('/', "\\"), &own_path)
            .replace(&own_path, &file.path);
        let mut spans = self.errors.iter().flat_map(|it| &it.spans);
        let note = if spans.any(|it| it.is_primary && it.file_name == "main.rs") {
            let entry = exercise.entry;
            line = line.or(tutor::line_of_entry(exercise, &file.text));
            format!(
                "main.rs is the grader's. It needs `{entry}` to be `pub`, with the name and the \
                 signature that the stub gave it."
            )
        } else if !self.points_at_code() {
            format!(
                "the compiler gets {} GiB of memory and a few seconds, and the program may be {} \
                 MiB. `cargo test` has no such limits. Is there a very large array or constant?",
                MOST_MEMORY >> 30,
                LARGEST_FILE >> 20
            )
        } else if ["[E0432]", "[E0433]", "[E0463]", "[E0583]"]
            .iter()
            .any(|code| message.contains(code))
        {
            "an answer is graded alone, with `std` and `board`. It can't use another file or \
             another crate, even where `cargo test` can."
                .to_string()
        } else {
            return CompileError { line, message };
        };
        message += &format!(
            "\n\nnote: {}",
            textwrap::fill(&note, 74).replace('\n', "\n      ")
        );
        CompileError { line, message }
    }

    pub(crate) fn for_tutor(&self, exercise: &Exercise) -> Vec<Complaint> {
        let bytes = |span: &Span| -> Range<usize> { span.byte_start..span.byte_end };
        let fix = |help: &Message| {
            let spans = help.spans_in(exercise).into_iter();
            let sure = spans
                .filter(|it| it.suggestion_applicability.as_deref() == Some("MachineApplicable"));
            let fix = Vec::from_iter(
                sure.filter_map(|it| Some((bytes(it), it.suggested_replacement.clone()?))),
            );
            (!fix.is_empty()).then_some(fix)
        };
        let complaint = |error: &Message| Complaint {
            spans: error.spans_in(exercise).into_iter().map(bytes).collect(),
            fixes: error.children.iter().filter_map(fix).collect(),
        };
        self.errors.iter().map(complaint).collect()
    }
}

impl Message {
    fn text(&self) -> &str {
        self.rendered.as_deref().unwrap_or_default()
    }

    /// The main ones first. A span inside a macro stands for the place where that is used.
    fn spans_in(&self, exercise: &Exercise) -> Vec<&Span> {
        let mut spans = Vec::from_iter(&self.spans);
        spans.sort_by_key(|span| !span.is_primary);
        let in_file = |span| {
            let mut uses =
                std::iter::successors(Some(span), |it: &&Span| Some(&it.expansion.as_ref()?.span));
            uses.find(|it| it.file_name.replace('\\', "/") == exercise.path())
        };
        spans.into_iter().filter_map(in_file).collect()
    }
}
