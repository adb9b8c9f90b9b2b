//! A rubric as a TOML file. Whatever the file leaves out is as in the default rubric.

use std::fmt::Write;
use std::fs::File;
use std::io::Read;
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::time::Duration;

use serde::Deserialize;
use toml::Spanned;

use super::{Hidden, Part, Rubric};
use crate::EXERCISES;

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 64 << 10;
const DEFAULT_HIDDEN_PERCENT: f64 = 30.0;

/// Why a rubric's file can't be used.
#[derive(Debug, thiserror::Error)]
#[error("{file}{}: {problem}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct RubricError {
    file: String,
    line: Option<usize>,
    problem: String,
}

impl Rubric {
    /// Reads the rubric at `path`.
    ///
    /// # Errors
    /// With the line, for anything misspelt, repeated or out of range.
    pub fn read(path: &Path) -> Result<Rubric, RubricError> {
        let file = path.display().to_string();
        let mut bytes = Vec::new();
        let problem =
            match File::open(path).and_then(|it| it.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
                Ok(length) if length as u64 <= MAX_BYTES => {
                    return Rubric::from_toml(&text::decode(&bytes).text, &file);
                }
                Ok(_) => format!("is over {} KiB, so it is no rubric", MAX_BYTES >> 10),
                Err(cause) => format!("can't be read: {cause}"),
            };
        Err(RubricError {
            file,
            line: None,
            problem,
        })
    }

    /// Reads the `text` of a rubric that errors will call `file`.
    ///
    /// # Errors
    /// As [`Rubric::read`].
    pub fn from_toml(text: &str, file: &str) -> Result<Rubric, RubricError> {
        // Text copied from a web page has no-break spaces.
        let text = text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\u{a0}', " ");
        let line_of = |span: Range<usize>| {
            text.bytes()
                .take(span.start)
                .filter(|&byte| byte == b'\n')
                .count()
                + 1
        };
        parse(&text).map_err(|(span, problem)| RubricError {
            file: file.to_owned(),
            line: span.map(line_of),
            problem,
        })
    }

    /// The file that reads back as this rubric, with nothing left to the defaults.
    pub fn to_toml(&self) -> String {
        let mut text = format!("version = {VERSION}\n");
        for Part {
            exercises,
            points,
            bonus,
        } in &self.parts
        {
            let names: Vec<&str> = exercises.iter().map(|it| it.name()).collect();
            _ = write!(
                text,
                "\n[[part]]\nexercises = {names:?}\npoints = {points}\nbonus = {bonus}\n"
            );
        }
        let (seconds, memory_mb) = (self.limits.time.as_secs_f64(), self.limits.memory >> 20);
        _ = write!(
            text,
            "\n[limits]\nseconds = {seconds}\nmemory_mb = {memory_mb}\n"
        );
        if let Some(Hidden { seed, share }) = self.hidden {
            _ = write!(
                text,
                "\n[hidden]\npercent = {}\n",
                (share * 1e8).round() / 1e6
            );
            text.extend(seed.map(|seed| format!("seed = {seed}\n")));
        }
        text
    }

    /// This rubric as students may see it.
    #[must_use]
    pub(crate) fn without_seed(&self) -> Rubric {
        let hidden = self.hidden.map(|hidden| Hidden {
            seed: None,
            ..hidden
        });
        Rubric {
            hidden,
            ..self.clone()
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "version")]
    _version: Option<u32>,
    part: Option<Spanned<Vec<WrittenPart>>>,
    limits: Option<WrittenLimits>,
    hidden: Option<WrittenHidden>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a [[part]] with exercises and points"
)]
struct WrittenPart {
    exercises: Spanned<Vec<Spanned<String>>>,
    points: Spanned<f64>,
    bonus: Option<Spanned<f64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [limits] table")]
struct WrittenLimits {
    seconds: Option<Spanned<f64>>,
    memory_mb: Option<Spanned<f64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [hidden] table")]
struct WrittenHidden {
    seed: Option<u64>,
    percent: Option<Spanned<f64>>,
}

/// Where in the text, and what.
type Problem = (Option<Range<usize>>, String);

fn parse(text: &str) -> Result<Rubric, Problem> {
    /// Read first, since a later version may have keys that this one does not know.
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<Spanned<u32>>,
    }
    let Versioned { version } = toml::from_str(text).map_err(explain)?;
    if let Some(version) = version.filter(|version| *version.get_ref() != VERSION) {
        let problem = format!("this `queens` reads only rubrics of version {VERSION}. Update it");
        return Err((Some(version.span()), problem));
    }

    let written: Written = toml::from_str(text).map_err(explain)?;
    let mut rubric = Rubric::default();
    if let Some(written) = written.part {
        rubric.parts = parts(written.get_ref())?;
        if rubric.max_score() == 0.0 {
            return Err((
                Some(written.span()),
                "no part is worth any points. Give one some".to_owned(),
            ));
        }
    }
    if let Some(WrittenLimits { seconds, memory_mb }) = written.limits {
        if let Some(seconds) = seconds {
            rubric.limits.time = Duration::from_secs_f64(within(&seconds, "seconds", 1.0..=60.0)?);
        }
        if let Some(memory_mb) = memory_mb {
            rubric.limits.memory = (within(&memory_mb, "memory_mb", 16.0..=2048.0)? as usize) << 20;
        }
    }
    if let Some(WrittenHidden { seed, percent }) = written.hidden {
        let percent = percent.map_or(Ok(DEFAULT_HIDDEN_PERCENT), |it| {
            within(&it, "percent", 1.0..=100.0)
        })?;
        rubric.hidden = Some(Hidden {
            seed,
            share: percent / 100.0,
        });
    }
    Ok(rubric)
}

/// The reader's error, in an instructor's words.
fn explain(error: toml::de::Error) -> Problem {
    let words = [
        (" field ", " key "),
        ("expected u32", "expected a whole number"),
        ("expected u64", "expected a whole number"),
        ("expected f64", "expected a number"),
        (
            "expected a sequence",
            "expected a list in brackets, or [[part]] with two",
        ),
    ];
    let message = error.message().to_owned();
    (
        error.span(),
        words.iter().fold(message, |message, (theirs, ours)| {
            message.replace(theirs, ours)
        }),
    )
}

fn parts(written: &[WrittenPart]) -> Result<Vec<Part>, Problem> {
    let mut parts = Vec::new();
    let mut seen = Vec::new();
    for WrittenPart {
        exercises: names,
        points,
        bonus,
    } in written
    {
        let mut exercises = Vec::new();
        for name in names.get_ref() {
            let (span, name) = (Some(name.span()), name.get_ref());
            let Some(exercise) = crate::exercise(name) else {
                let known: Vec<&str> = EXERCISES.iter().map(|it| it.name()).collect();
                return Err((
                    span,
                    format!(
                        "there is no exercise `{name}`. There are {}",
                        known.join(", ")
                    ),
                ));
            };
            if seen.contains(&name) {
                return Err((
                    span,
                    format!("`{name}` is listed twice. Keep it in one part"),
                ));
            }
            seen.push(name);
            exercises.push(exercise);
        }
        if exercises.is_empty() {
            return Err((
                Some(names.span()),
                "this part has no exercises. Name at least one".to_owned(),
            ));
        }
        let mut part = Part {
            exercises,
            points: within(points, "points", 0.0..=10_000.0)?,
            bonus: 0.0,
        };
        if let Some(bonus) = bonus {
            // A bonus over the points would make the worse of two answers the better one to have.
            let most = if part.points > 0.0 {
                part.points
            } else {
                10_000.0
            };
            part.bonus = within(bonus, "bonus", 0.0..=most)?;
            if part.bonus > 0.0 && part.points > 0.0 && part.exercises.len() == 1 {
                let problem =
                    "nobody can earn this bonus. List a second exercise, or set points to 0";
                return Err((Some(bonus.span()), problem.to_owned()));
            }
        }
        parts.push(part);
    }
    Ok(parts)
}

fn within(value: &Spanned<f64>, key: &str, range: RangeInclusive<f64>) -> Result<f64, Problem> {
    if range.contains(value.get_ref()) {
        Ok(*value.get_ref())
    } else {
        Err((
            Some(value.span()),
            format!("`{key}` must be from {} to {}", range.start(), range.end()),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Rubric, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        Rubric::read(file.path())
            .map_err(|error| format!("{}: {}", error.line.unwrap(), error.problem))
    }

    #[test]
    fn what_is_left_out_is_the_default() {
        let default = Rubric::default().to_toml();
        assert_eq!(read("\u{feff}# Nothing.\r\n").unwrap().to_toml(), default);
        assert_eq!(read(&default).unwrap().to_toml(), default);
    }

    #[test]
    fn everything_can_be_chosen_and_is_written_back() {
        let text = "version = 1\n\n\
            [[part]]\nexercises = [\"two_arg\", \"one_arg\"]\npoints = 7.5\nbonus = 1\n\n\
            [[part]]\nexercises = [\"is_valid\"]\npoints = 0\nbonus = 2\n\n\
            [limits]\nseconds = 1.5\nmemory_mb = 64\n\n\
            [hidden]\npercent = 29\nseed = 4711\n";
        let rubric = read(text).unwrap();
        assert_eq!((rubric.max_score(), rubric.limits.memory), (7.5, 64 << 20));
        assert_eq!(
            rubric.hidden,
            Some(Hidden {
                seed: Some(4711),
                share: 0.29
            })
        );
        assert_eq!(rubric.to_toml(), text);
        assert_eq!(
            rubric.without_seed().to_toml(),
            text.replace("seed = 4711\n", "")
        );
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        let check = |text: &str, expected: &str| {
            let problem = read(text).unwrap_err();
            assert!(problem.starts_with(expected), "{problem}");
        };
        let part = |rest| format!("[[part]]\nexercises = [\"one_arg\"]\n{rest}");
        check(
            &part("ponits = 5"),
            "3: unknown key `ponits`, expected one of `exercises`, `points`",
        );
        check("\n[hiden]", "2: unknown key `hiden`");
        check(&part("points = -5"), "3: `points` must be from 0 to 10000");
        check(&part("points = nan"), "3: `points` must be from");
        check(&part("points = 0"), "1: no part is worth any points");
        check(
            &part("points = 5\nbonus = 1"),
            "4: nobody can earn this bonus",
        );
        check(
            &part("points = 5\n").repeat(2),
            "5: `one_arg` is listed twice",
        );
        check(
            "[[part]]\npoints = 1\nexercises = [\n\"onearg\"]",
            "4: there is no exercise `onearg`",
        );
        check(
            "version = 2\nnew = 1",
            "1: this `queens` reads only rubrics of version 1",
        );
    }
}
