//! Changes each reference lesson in every small way, and holds the grader's verdict on each mutant
//! against that of an oracle which shares nothing with the cases.
//!
//! ```text
//! cargo test --workspace --test end_to_end mutants:: -- --ignored --nocapture
//! ```
//!
//! `QUEENS_MUTANTS=one_arg,is_valid` picks exercises, and `QUEENS_MOST_MUTANTS=1000` takes more of
//! each. Every mutant's diagnosis is left in `target/tmp/mutants/`, to be read.

mod mutate;
#[allow(dead_code)] // `truth` compiles them beside the mutants. Here they are formatted and linted.
mod oracles;
mod truth;

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use course::{EXERCISES, Exercise, Rubric};
use grader::{ExerciseReport, Grader, Kind, SourceFile, Status, Submission};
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
    let exercises = chosen_exercises();
    let most = env::var("QUEENS_MOST_MUTANTS").map_or(MOST_MUTANTS, |it| it.parse().unwrap());
    let decided: Vec<Vec<(Mutant, Truth)>> = exercises
        .iter()
        .map(|exercise| truth::decide(exercise, mutate::mutants(&exercise.solution()), most))
        .collect();

    println!("exercise         mutants  break  keep  slow  misjudged  named  at the line");
    let mut misjudged = String::new();
    for (name, judged) in grade(&exercises, &decided) {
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

/// A submission holds a mutant of each exercise, so that they share one run of the compiler.
fn grade<'a>(
    exercises: &[&Exercise],
    decided: &'a [Vec<(Mutant, Truth)>],
) -> BTreeMap<&'static str, Vec<Judged<'a>>> {
    let grader = Grader::new(Path::new(".")).unwrap();
    let grade_nth = |index: usize| {
        let picked: Vec<(&Exercise, &(Mutant, Truth))> = (exercises.iter().zip(decided))
            .filter_map(|(&exercise, mutants)| Some((exercise, mutants.get(index)?)))
            .collect();
        let mut submission = Submission::new();
        for (exercise, (mutant, _)) in &picked {
            let file = SourceFile::in_handout(exercise, &mutant.source);
            submission.insert(exercise.name().to_string(), file);
        }
        let report = grader.grade(&submission, &Rubric::default()).unwrap();
        let judged = picked.into_iter().map(|(exercise, (mutant, truth))| {
            let name = exercise.name();
            let report = report.exercises.iter().find(|it| it.name == name);
            let report = report.expect("the default rubric has them all").clone();
            (
                name,
                Judged {
                    mutant,
                    truth,
                    report,
                },
            )
        });
        judged.collect::<Vec<_>>()
    };
    let submissions = decided.iter().map(Vec::len).max().unwrap_or(0);
    let graded: Vec<_> = (0..submissions)
        .into_par_iter()
        .flat_map_iter(grade_nth)
        .collect();
    let mut by_exercise: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (name, judged) in graded {
        by_exercise.entry(name).or_default().push(judged);
    }
    by_exercise
}

fn figures(name: &str, judged: &[Judged]) -> String {
    let count = |test: fn(&Judged) -> bool| judged.iter().filter(|it| test(it)).count();
    let (all, keep) = (judged.len(), count(|it| *it.truth == Truth::Keeps));
    let slow = count(|it| *it.truth == Truth::Slow);
    let (breaks, misjudged) = (all - keep - slow, count(|it| it.is_misjudged()));
    let named = count(|it| it.kind().is_some_and(|kind| kind != Kind::WrongResult));
    let at_line = count(|it| it.is_pointed_at());
    format!("{name:16}{all:8}{breaks:7}{keep:6}{slow:6}{misjudged:11}{named:7}{at_line:13}")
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
