//! Changes each reference lesson in every small way, and holds the grader's verdict on each mutant
//! against that of an oracle which shares nothing with the cases.
//!
//! ```text
//! cargo test --workspace --test end_to_end mutants:: -- --ignored --nocapture
//! ```
//!
//! `QUEENS_MUTANTS=one_arg,is_valid` picks exercises, and `QUEENS_MOST_MUTANTS=1000` takes more of
//! each. With `QUEENS_EXPLAIN=1`, every mutant's diagnosis is left in
//! `target/tmp/mutants/`, to be read.

mod mutate;
#[allow(dead_code)] // `truth` compiles them beside the mutants. Here they are formatted and linted.
mod oracles;
mod truth;

use std::path::Path;
use std::{env, fs};

use course::{EXERCISES, Exercise};
use grader::{ExerciseReport, Kind, Status};
use mutate::Mutant;
use rayon::prelude::*;
use truth::Truth;

/// For each exercise. Only the longest lessons have more.
const MOST_MUTANTS: usize = 200;

/// A mutant that compiles, with both verdicts on it.
struct Judged<'a> {
    mutant: &'a Mutant,
    truth: &'a Truth,
    report: ExerciseReport,
}

#[test]
#[ignore = "takes minutes"]
fn a_mutant_passes_if_and_only_if_it_keeps_its_contract() {
    let most = env::var("QUEENS_MOST_MUTANTS").map_or(MOST_MUTANTS, |it| it.parse().unwrap());
    println!(
        "exercise         mutants  break  keep  slow  misjudged  named  at the line  repaired"
    );
    let mut misjudged = String::new();
    // One exercise at a time keeps memory and the number of processes low.
    for exercise in chosen_exercises() {
        let (name, mutants) = (exercise.name(), mutate::mutants(&exercise.solution()));
        let decided = truth::decide(exercise, mutants, most);
        let judged: Vec<Judged> = decided
            .par_iter()
            .map(|(mutant, truth)| Judged {
                mutant,
                truth,
                report: grade(name, &mutant.source),
            })
            .collect();
        println!("{}", figures(name, &judged));
        keep_for_reading(name, &judged);
        for one in judged.iter().filter(|it| it.is_misjudged()) {
            misjudged += &format!("{name}: {}\n", one.heading());
        }
    }
    assert!(misjudged.is_empty(), "misjudged:\n{misjudged}");
}

fn chosen_exercises() -> Vec<&'static Exercise> {
    let Ok(names) = env::var("QUEENS_MUTANTS") else {
        return EXERCISES.to_vec();
    };
    let named = |name| {
        let exercise = EXERCISES.iter().find(|it| it.name() == name);
        *exercise.unwrap_or_else(|| panic!("QUEENS_MUTANTS: there is no exercise {name:?}"))
    };
    names.split(',').map(named).collect()
}

/// Explaining takes ten times as long as judging, so it is left out unless it is asked for.
fn grade(exercise: &str, source: &str) -> ExerciseReport {
    match env::var_os("QUEENS_EXPLAIN") {
        Some(_) => harness::grading::grade(exercise, source),
        None => harness::grading::judge(exercise, source),
    }
}

fn figures(name: &str, judged: &[Judged]) -> String {
    let count = |test: fn(&Judged) -> bool| judged.iter().filter(|it| test(it)).count();
    let (all, keep) = (judged.len(), count(|it| *it.truth == Truth::Keeps));
    let slow = count(|it| *it.truth == Truth::Slow);
    let (breaks, misjudged) = (all - keep - slow, count(|it| it.is_misjudged()));
    let named = count(|it| it.kind().is_some_and(|kind| kind != Kind::WrongResult));
    let at_line = count(|it| it.is_pointed_at());
    let repaired = count(|it| it.report.repair.is_some());
    format!(
        "{name:16}{all:8}{breaks:7}{keep:6}{slow:6}{misjudged:11}{named:7}{at_line:13}{repaired:10}"
    )
}

fn keep_for_reading(name: &str, judged: &[Judged]) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mutants");
    let entry = |it: &Judged| {
        format!(
            "======== {}\n{}\n",
            it.heading(),
            it.report.explanation(false)
        )
    };
    let text: String = judged.iter().map(entry).collect();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(format!("{name}.txt")), text).unwrap();
}

impl Judged<'_> {
    fn is_misjudged(&self) -> bool {
        let loses_points = self.report.cases.iter().any(|case| !case.passed);
        match self.truth {
            Truth::Keeps => self.report.status != Status::Passed,
            Truth::Breaks(_) => self.report.status != Status::Failed || !loses_points,
            Truth::Slow => false,
        }
    }

    fn kind(&self) -> Option<Kind> {
        Some(self.report.diagnosis.as_ref()?.kind)
    }

    /// Whether the diagnosis points at a line that was changed.
    fn is_pointed_at(&self) -> bool {
        let line = self.report.diagnosis.as_ref().and_then(|it| it.line);
        line.is_some_and(|line| self.mutant.lines.contains(&(line as usize)))
    }

    fn heading(&self) -> String {
        let Mutant { lines, change, .. } = self.mutant;
        let verdict = match self.kind() {
            Some(kind) => format!("{kind:?}"),
            None => self.report.status.words().to_string(),
        };
        let line = lines.start();
        format!(
            "line {line}: {change}\n  grader: {verdict}; oracle: {:?}",
            self.truth
        )
    }
}
