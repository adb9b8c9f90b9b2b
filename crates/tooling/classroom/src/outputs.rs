//! The files that a run leaves. Each is a view of the same [`Results`].

mod feedback;
mod page;
mod records;

use std::collections::HashSet;

use course::Rubric;
use grader::Grader;

use crate::Error;
use crate::class::Class;
use crate::gradebook::{Filled, Gradebook};
use crate::out_folder::OutFolder;

pub(crate) const GRADEBOOK: &str = "gradebook.csv";
pub(crate) const REPORT: &str = "report.html";
const GRADES: &str = "grades.csv";
const RESULTS: &str = "results.json";
const FEEDBACK: &str = "feedback";
const FEEDBACK_ZIP: &str = "feedback.zip";
const CODE: &str = "code";

/// All that a run has found.
pub(crate) struct Results<'a> {
    pub class: &'a Class,
    pub rubric: &'a Rubric,
    pub grader: &'a Grader,
    pub gradebook: Option<(&'a Gradebook, &'a Filled)>,
}

/// The files and folders that [`stage`] writes.
pub(crate) fn names(with_gradebook: bool) -> Vec<&'static str> {
    let always = [REPORT, GRADES, RESULTS, FEEDBACK, FEEDBACK_ZIP, CODE];
    always
        .into_iter()
        .chain(with_gradebook.then_some(GRADEBOOK))
        .collect()
}

pub(crate) fn stage(results: &Results, out: &mut OutFolder) -> Result<(), Error> {
    let students = &results.class.students;
    let names = file_names(students.iter().map(|student| &*student.id));
    let mut letters = Vec::new();
    for (student, name) in students.iter().zip(&names) {
        for answer in &student.answers {
            out.stage(
                &format!("{CODE}/{name}/{}.rs", answer.exercise),
                answer.source.as_bytes(),
            )?;
        }
        if let Some(letter) = feedback::letter(student, &results.rubric.policy) {
            out.stage(&format!("{FEEDBACK}/{name}.txt"), letter.as_bytes())?;
            let for_system = student
                .feedback_prefix
                .as_ref()
                .map(|prefix| format!("{prefix}feedback.txt"));
            letters.push((for_system.unwrap_or_else(|| format!("{name}.txt")), letter));
        }
    }
    out.stage_with(FEEDBACK_ZIP, |file| crate::zipping::write(file, letters))?;
    out.stage_with(GRADES, |file| records::write_csv(file, results))?;
    out.stage_with(RESULTS, |file| records::write_json(file, results))?;
    out.stage_with(REPORT, |file| page::write(file, results))?;
    results
        .gradebook
        .map_or(Ok(()), |(_, filled)| out.stage(GRADEBOOK, &filled.bytes))
}

/// A name for each id that every file system takes, and keeps apart from the others.
fn file_names<'a>(ids: impl Iterator<Item = &'a str>) -> Vec<String> {
    use unicode_normalization::UnicodeNormalization;
    let mut taken = HashSet::new();
    let name = |id: &str| {
        let safe = |c: char| {
            if c.is_alphanumeric() || "-.".contains(c) {
                c
            } else {
                '_'
            }
        };
        let name: String = id.nfc().map(safe).take(50).collect();
        let mut name = name.trim_matches(['.', '-']).to_owned();
        let stem = name.split('.').next().unwrap_or_default().to_lowercase();
        // Windows keeps these for devices.
        if ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(
            &stem
                .strip_suffix(|c: char| c.is_ascii_digit() && stem.len() == 4)
                .unwrap_or(&stem),
        ) {
            name.insert(0, '_');
        }
        let mut spellings = [name.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{name}-{number}")));
        spellings
            .find(|name| taken.insert(name.to_lowercase()))
            .expect("the numbers never end")
    };
    ids.map(name).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_id_gives_a_plain_file_name_of_its_own() {
        let ids = [
            "7",
            "j.doe",
            "J.Doe",
            "../x",
            "a/b",
            "a b",
            "Zoe\u{308}",
            "CON",
            "com1.x",
            "..",
            "-rf",
        ];
        let names = [
            "7", "j.doe", "J.Doe-2", "_x", "a_b", "a_b-2", "Zoë", "_CON", "_com1.x", "_", "rf",
        ];
        assert_eq!(super::file_names(ids.into_iter()), names);
    }
}
