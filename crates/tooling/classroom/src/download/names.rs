//! Reads the names that course systems give to what students upload.

use std::fmt;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Serialize;

/// Who arranged a download, or wrote a gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum System {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    /// No course system: a folder or archive per student, or a table of the instructor's own.
    Plain,
}

/// What the name of one item in a download tells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Upload {
    /// The same for all of one student's uploads. Blackboard's begins with the assignment's title.
    pub id: String,
    pub name: String,
    /// Year, month, day, hour, minute and second, where the system keeps every attempt.
    pub attempt: Option<[u32; 6]>,
    /// Canvas numbers uploads as they come in.
    pub serial: Option<u64>,
    pub late: bool,
    /// The student's own name for the file. Empty if the item is only the system's wrapping.
    pub file: String,
    /// How the name of a feedback file must begin for the system to take it back.
    pub feedback_prefix: Option<String>,
}

impl System {
    /// The course systems, the one with the loosest names last.
    pub(super) const COURSE_SYSTEMS: [System; 4] = [
        System::Moodle,
        System::Blackboard,
        System::Brightspace,
        System::Canvas,
    ];

    /// Reads `item` as this system would have named it.
    pub(super) fn parse(self, item: &str) -> Option<Upload> {
        match self {
            System::Canvas => canvas(item),
            System::Moodle => moodle(item),
            System::Blackboard => blackboard(item),
            System::Brightspace => brightspace(item),
            System::Plain => None,
        }
    }
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            System::Canvas => "Canvas",
            System::Moodle => "Moodle",
            System::Blackboard => "Blackboard",
            System::Brightspace => "Brightspace",
            System::Plain => "no course system",
        })
    }
}

/// A pattern that must match a whole name.
macro_rules! whole {
    ($pattern:literal) => {{
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(concat!("(?s)^", $pattern, "$")).expect("the pattern is valid")
        });
        &PATTERN
    }};
}

/// `doejane_LATE_12345_987654_one_arg-1.rs`, `LATE_anon_k3Xa9_987654_one_arg.rs` or
/// `doejane_12345_text.html`.
fn canvas(item: &str) -> Option<Upload> {
    let anonymous = whole!(
        r"(?<late>LATE_|late_)?(?<name>anon)_(?<id>[[:alnum:]]+)_(?:(?<serial>\d+)_(?<file>.+)|(?:text|link)\.html)"
    );
    let named = whole!(
        r"(?<name>.*?)_(?<late>LATE_|late_)?(?<id>[1-9]\d*)_(?:(?<serial>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)"
    );
    let parts = anonymous.captures(item).or_else(|| named.captures(item))?;
    let file = parts.name("file");
    Some(Upload {
        id: parts["id"].to_owned(),
        name: parts["name"].to_owned(),
        serial: parts
            .name("serial")
            .and_then(|serial| serial.as_str().parse().ok()),
        late: parts.name("late").is_some(),
        file: file
            .map_or("a text entry or link", |file| file.as_str())
            .to_owned(),
        feedback_prefix: file.map(|file| item[..file.start()].to_owned()),
        ..Upload::default()
    })
}

/// `Jane Doe_4711_assignsubmission_file`, perhaps followed by `_` and a file's name.
fn moodle(item: &str) -> Option<Upload> {
    let parts = whole!(
        r"(?<folder>(?<name>.*?)_(?<id>\d+)_assign(?:submission|feedback)_[a-z]+)(?:_(?<file>.*))?"
    )
    .captures(item)?;
    Some(Upload {
        id: parts["id"].to_owned(),
        name: parts["name"].to_owned(),
        file: parts
            .name("file")
            .map_or("", |file| file.as_str())
            .to_owned(),
        // Every version of Moodle takes back the folder name that it wrote itself.
        feedback_prefix: Some(match parts.name("file") {
            Some(file) if !file.is_empty() => item[..file.start()].to_owned(),
            _ => format!("{item}/"),
        }),
        ..Upload::default()
    })
}

/// `N-Queens_jdoe_attempt_2026-03-01-23-59-01_one_arg.rs`, or the receipt, which ends in `.txt`
/// after the time.
fn blackboard(item: &str) -> Option<Upload> {
    // The word "attempt" is in the course's language.
    let parts = whole!(r"(?<id>.+?_.+?)_[^_\d]+_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))")
        .captures(item)?;
    let time: Vec<u32> = parts["time"].split('-').flat_map(str::parse).collect();
    Some(Upload {
        id: parts["id"].to_owned(),
        attempt: time.try_into().ok(),
        file: parts
            .name("file")
            .map_or("", |file| file.as_str())
            .to_owned(),
        ..Upload::default()
    })
}

/// `397063-2557369 - Mary-Ann Smith - Sep 24, 2024 926 PM`, perhaps followed by ` - ` and a
/// file's name.
fn brightspace(item: &str) -> Option<Upload> {
    let (id, rest) = item.split_once(" - ")?;
    if !whole!(r"\d+-\d+").is_match(id) {
        return None;
    }
    // A name may hold the separator too, but it holds no year.
    let parts: Vec<&str> = rest.split(" - ").collect();
    let date = (1..parts.len()).find(|&at| whole!(r".*\b20\d\d\b.*").is_match(parts[at]))?;
    Some(Upload {
        id: id.to_owned(),
        name: parts[..date].join(" - ").trim().to_owned(),
        attempt: brightspace_time(parts[date]),
        file: parts[date + 1..].join(" - "),
        ..Upload::default()
    })
}

/// `Sep 24, 2024 926 PM` or `24 September 2024 2126`. Other languages give `None`.
fn brightspace_time(date: &str) -> Option<[u32; 6]> {
    const MONTHS: [&str; 12] = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ];
    let date = date.to_lowercase();
    let words = || date.split(|c: char| !c.is_alphanumeric());
    let month = (1..)
        .zip(MONTHS)
        .find(|(_, name)| words().any(|word| word.starts_with(name)))?
        .0;
    let numbers: Vec<u32> = date
        .split(|c: char| !c.is_ascii_digit())
        .flat_map(str::parse)
        .collect();
    let (day, year, hour, minute) = match numbers[..] {
        [day, year, clock] => (day, year, clock / 100, clock % 100),
        [day, year, hour, minute] => (day, year, hour, minute),
        _ => return None,
    };
    let hour = match date.replace('.', "").trim_end() {
        date if date.ends_with("am") => hour % 12,
        date if date.ends_with("pm") => hour % 12 + 12,
        _ => hour,
    };
    Some([year, month, day, hour, minute, 0])
}

/// The name and the user name on a Blackboard receipt's first line, `Name: Jane Doe (jdoe)`.
pub(super) fn blackboard_receipt(receipt: &str) -> Option<(String, String)> {
    let line = receipt.lines().next()?.trim();
    let parts = whole!(r"[^:]+:(?<name>.*)\((?<user>[^()]+)\)").captures(line)?;
    Some((parts["name"].trim().to_owned(), parts["user"].to_owned()))
}

#[cfg(test)]
mod tests;
