//! A report as text, in the manner of rustc's own messages.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use text::printable;
use tutor::Mistake;

use crate::report::{ExerciseReport, Report, Status};

const MOST_PRINTED_LINES: usize = 12;

/// The styles of a text: all empty for a plain one.
#[derive(Clone, Copy, Default)]
struct Palette {
    bad: Style,
    good: Style,
    margin: Style,
    strong: Style,
    faint: Style,
}

impl Palette {
    fn new(coloured: bool) -> Palette {
        if !coloured {
            return Palette::default();
        }
        Palette {
            bad: AnsiColor::Red.on_default().bold(),
            good: AnsiColor::Green.on_default().bold(),
            margin: AnsiColor::Cyan.on_default().bold(),
            strong: Style::new().bold(),
            faint: Style::new().dimmed(),
        }
    }
}

impl Report {
    /// A line for each exercise, and the score.
    pub fn overview(&self, coloured: bool) -> String {
        let palette = Palette::new(coloured);
        let width = self
            .exercises
            .iter()
            .map(|it| it.name.len())
            .max()
            .unwrap_or(0);
        let mut text = String::new();
        for exercise in &self.exercises {
            let (mark, name) = (exercise.mark(palette), &exercise.name);
            let (status, points) = (exercise.progress(), exercise.points());
            text += &format!("{mark} {name:width$}  {status:20}  {points}\n");
        }
        text + &self.total(palette) + "\n"
    }

    /// A mark for each exercise, and the score.
    pub fn progress_line(&self, coloured: bool) -> String {
        let palette = Palette::new(coloured);
        let marks: String = self.exercises.iter().map(|it| it.mark(palette)).collect();
        format!("[{marks}] {}", self.total(palette))
    }

    fn total(&self, Palette { strong, .. }: Palette) -> String {
        format!(
            "{strong}Score: {} of {}{strong:#}",
            self.score, self.max_score
        )
    }
}

impl ExerciseReport {
    fn mark(&self, palette: Palette) -> String {
        let (mark, style) = match self.status {
            Status::Passed => ('✓', palette.good),
            Status::Failed | Status::CompileError => ('✗', palette.bad),
            Status::NotStarted | Status::Missing => ('·', palette.faint),
        };
        format!("{style}{mark}{style:#}")
    }

    fn progress(&self) -> String {
        let failed = self.cases.iter().filter(|case| !case.passed).count();
        match self.status {
            Status::Failed => format!("failed {failed} of {} cases", self.cases.len()),
            status => status.words().to_string(),
        }
    }

    fn points(&self) -> String {
        match (self.required, self.max_score > 0.0) {
            (true, _) => format!("{} of {}", self.score, self.max_score),
            (false, true) => format!("{} of {} bonus", self.score, self.max_score),
            (false, false) => "optional".to_string(),
        }
    }

    /// What is wrong with it, and what it printed. The student's own text is made printable.
    pub fn explanation(&self, coloured: bool) -> String {
        let palette = Palette::new(coloured);
        let Palette {
            bad, good, strong, ..
        } = palette;
        let (name, file) = (&self.name, printable(&self.file));
        let heading = |style: Style, title: &str| {
            format!("{style}{name}{style:#}{strong}: {title}{strong:#}\n")
        };
        if let Some(diagnosis) = &self.diagnosis {
            return heading(bad, &diagnosis.title) + &self.diagnosis_body(diagnosis, palette);
        }
        if let Some(error) = &self.compile_error {
            return heading(bad, "it does not compile") + "\n" + &printable(&error.message) + "\n";
        }
        match self.status {
            Status::NotStarted => {
                heading(strong, "not started") + &format!("Replace the todo!() in {file}.\n")
            }
            Status::Missing => heading(strong, &format!("there is no {file}")),
            status => heading(good, status.words()) + &self.prints_section(palette),
        }
    }

    fn diagnosis_body(&self, diagnosis: &Mistake, palette: Palette) -> String {
        let margin = palette.margin;
        let mut text = self.excerpt(diagnosis, palette);
        text += &format!("\n{}\n", wrapped(&printable(&diagnosis.message), ""));
        text += &self.prints_section(palette);
        text + &format!(
            "\n{margin}help{margin:#}: {}\n",
            wrapped(&diagnosis.help, "      ")
        )
    }

    /// The lines that a mistake points at, with its labels.
    fn excerpt(&self, mistake: &Mistake, palette: Palette) -> String {
        let (file, margin) = (printable(&self.file), palette.margin);
        let Some(first_line) = mistake.spans.iter().map(|span| span.line as usize).min() else {
            return format!("  {margin}-->{margin:#} {file}\n");
        };
        let excerpt = &mistake.excerpt;
        let offset = |line: u32, column: u32| {
            let mut lines = excerpt.split('\n');
            let start: usize = lines
                .by_ref()
                .take(line as usize - first_line)
                .map(|it| it.len() + 1)
                .sum();
            let letters = lines
                .next()
                .unwrap_or_default()
                .chars()
                .take(column as usize - 1);
            (start + letters.map(char::len_utf8).sum::<usize>()).min(excerpt.len())
        };
        let kinds = [AnnotationKind::Primary, AnnotationKind::Context];
        let labels = mistake.spans.iter().zip(kinds).map(|(span, kind)| {
            let bytes = offset(span.line, span.column)..offset(span.line, span.end_column);
            kind.span(bytes).label(printable(&span.label))
        });
        let snippet = Snippet::source(excerpt).line_start(first_line).path(&file);
        let group = Group::with_level(Level::ERROR).element(snippet.annotations(labels));
        let renderer = Renderer::plain()
            .error(palette.bad)
            .line_num(margin)
            .context(margin);
        renderer.render(&[group]) + "\n"
    }

    fn prints_section(&self, Palette { faint, .. }: Palette) -> String {
        let prints = printable(&self.prints);
        if prints.trim().is_empty() {
            return String::new();
        }
        let mut text = "\nYour code printed:\n".to_string();
        for line in prints.lines().take(MOST_PRINTED_LINES) {
            text += &format!(
                "  {faint}|{faint:#} {}\n",
                line.chars().take(200).collect::<String>()
            );
        }
        if prints.lines().count() > MOST_PRINTED_LINES {
            text += "  (the rest is cut)\n";
        }
        text
    }
}

fn wrapped(text: &str, indent: &str) -> String {
    let options = textwrap::Options::new(80 - indent.len()).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text.trim_end(), options).join(&format!("\n{indent}"))
}
