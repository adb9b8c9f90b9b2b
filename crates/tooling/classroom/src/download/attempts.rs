//! Finds the attempt that counts, and says what only the others hold.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use grader::SourceFile;

use super::choose;
use super::container::Container;
use super::file_names::without_repeat_number;
use super::handed_in::{Answer, Problem};
use super::layout::Item;
use super::unpack::{self, Candidate};
use super::wanted::Wanted;

/// The answers in the latest attempt that holds any.
pub(super) fn latest_answers(
    container: &Container,
    items: &[Item],
    wanted: &Wanted,
    notes: &mut Vec<String>,
) -> Result<Vec<Answer>, Problem> {
    let mut attempts = attempts(items).into_iter().rev().enumerate();
    let mut others = Vec::new();
    while let Some((age, attempt)) = attempts.next() {
        let found = unpack::search(container, &attempt, wanted)?;
        let answers = choose::choose(&found, wanted, notes)?;
        if answers.is_empty() {
            others.extend(found.others);
            continue;
        }
        if age > 0 {
            let note = "the latest attempt holds no exercise file, so an earlier one was graded";
            notes.push(note.to_owned());
        }
        let earlier = attempts.flat_map(|(_, attempt)| unpack::search(container, &attempt, wanted));
        let earlier = earlier.flat_map(|found| found.candidates);
        notes.extend(note_on_earlier(earlier, &answers, wanted));
        return Ok(answers);
    }
    notes.push(match others[..] {
        [] => "it holds no exercise file, outside folders such as tests/ and target/".to_owned(),
        _ => format!(
            "no file is named after an exercise; it holds {}",
            others.join(", ")
        ),
    });
    Ok(Vec::new())
}

/// Names the exercises that were worked on in `earlier` files, and not in `answers`.
fn note_on_earlier(
    earlier: impl Iterator<Item = Candidate>,
    answers: &[Answer],
    wanted: &Wanted,
) -> Option<String> {
    let is_work = |file: &Candidate| {
        let source = SourceFile::from_bytes("", &file.bytes).text;
        !wanted.is_stub(&source) && !wanted.is_test(&source)
    };
    let mut left_out: BTreeSet<&str> = earlier.filter(is_work).map(|it| it.exercise).collect();
    left_out.retain(|name| wanted.counted.contains(name) && !wanted.is_started(name, answers));
    let names = Vec::from_iter(left_out).join(", ");
    (!names.is_empty())
        .then(|| format!("only an earlier attempt, which does not count, holds {names}"))
}

/// A student's items by attempt, oldest first. Canvas tells no attempts apart, so there the latest
/// is the newest upload of each name.
fn attempts<'a>(items: &'a [Item<'a>]) -> Vec<Vec<&'a Item<'a>>> {
    let version = |item: &Item| {
        let (name, repeat) = without_repeat_number(&item.upload.file);
        (name, item.upload.serial.map(|serial| (serial, repeat)))
    };
    let mut versions: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (name, version) in items.iter().map(version) {
        versions.entry(name).or_default().insert(version);
    }
    // If any date can't be read, nothing tells which attempt is the latest.
    let dated = items.iter().all(|item| item.upload.attempt.is_some());
    let mut attempts: BTreeMap<_, Vec<&Item>> = BTreeMap::new();
    for item in items {
        let (name, version) = version(item);
        let newer_uploads = versions[&name].iter().filter(|&&it| it > version).count();
        let date = item.upload.attempt.filter(|_| dated);
        attempts
            .entry((date, Reverse(newer_uploads)))
            .or_default()
            .push(item);
    }
    attempts.into_values().collect()
}
