//! `queens grade` on a made-up class, beside a warm `cargo test` for one student after another.
//!
//! `cargo bench --bench class [-- STUDENTS]`

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use course::{Exercise, Rubric, handout};

/// In every [`PERIOD`] students, the first few each make one of these mistakes: the exercise, the
/// text that is right, and what they wrote.
const MISTAKES: [(&str, &str, &str); 8] = [
    ("one_arg", "board.remove(row, col);", ""),
    ("one_arg", "0..board.size()", "1..board.size()"),
    ("two_arg", "col + 1, 0", "col + 1, row"),
    ("is_valid", " || same_diagonal", ""),
    ("is_valid", "queen.row.abs_diff(row)", "row - queen.row"),
    ("add_queen", "queens.pop();", ""),
    ("add_queen_from", "row + 1, 0,", "row + 1, col,"),
    ("add_queen_from", "let mut found", "let found"),
];
const PERIOD: usize = 20;
/// The loop takes the same time for each period, so it runs over two.
const LOOPED: usize = 2 * PERIOD;

fn main() -> std::io::Result<()> {
    let students = std::env::args()
        .find_map(|it| it.parse().ok())
        .unwrap_or(300);
    let folder = tempfile::tempdir()?;
    for (class, size) in [("warm-up", 1), ("class", students)] {
        for student in 0..size {
            write_answers(
                &folder.path().join(class).join(student.to_string()),
                student,
            )?;
        }
    }

    grade(folder.path(), "warm-up", 1)?;
    let start = Instant::now();
    let peak = grade(folder.path(), "class", students)?;
    let ours = start.elapsed().as_secs_f64() / students as f64;
    let theirs = cargo_loop(&folder.path().join("handout"))?.as_secs_f64() / LOOPED as f64;

    println!(
        "queens grade  {ours:.3} s a student, {:.1} s for {students}, at most {peak}",
        ours * students as f64
    );
    println!("cargo test    {theirs:.3} s a student, over {LOOPED}");
    println!("ratio         {:.1}", theirs / ours);
    Ok(())
}

/// The five exercises that carry points.
fn exercises() -> Vec<&'static Exercise> {
    let parts = Rubric::default().parts.into_iter();
    parts
        .filter(|part| part.points > 0.0)
        .flat_map(|part| part.exercises)
        .collect()
}

fn write_answers(folder: &Path, student: usize) -> std::io::Result<()> {
    fs::create_dir_all(folder)?;
    for exercise in exercises() {
        // No two files are alike, so no cache can help either side.
        let mut source = format!(
            "{}\npub const STUDENT: usize = {student};\n",
            exercise.solution()
        );
        if let Some((_, right, wrong)) = MISTAKES
            .get(student % PERIOD)
            .filter(|it| it.0 == exercise.name())
        {
            assert!(source.contains(right), "{right}");
            source = source.replace(right, wrong);
        }
        fs::write(folder.join(exercise.file_name()), source)?;
    }
    Ok(())
}

/// Returns the tool's own peak memory, where Linux tells it.
fn grade(folder: &Path, class: &str, students: usize) -> std::io::Result<String> {
    let out = format!("{class}-results");
    let mut command = harness::queens(&["grade", class, "--out", &out, "--allow-unconfined"]);
    let mut child = command.current_dir(folder).stderr(Stdio::null()).spawn()?;
    let mut peak = "an unknown amount of memory".to_owned();
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        if let Some(line) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            peak = line.trim().to_owned();
        }
        std::thread::sleep(Duration::from_millis(20));
    }

    let results: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.join(out).join("results.json"))?)?;
    let graded = results["students"].as_array().expect("a list of students");
    assert_eq!(graded.len(), students);
    for student in graded {
        let number: usize = student["id"]
            .as_str()
            .and_then(|id| id.parse().ok())
            .expect("a number");
        assert_eq!(student["status"], "graded");
        assert_eq!(
            student["score"] == 110.0,
            number % PERIOD >= MISTAKES.len(),
            "student {number}"
        );
    }
    Ok(peak)
}

fn cargo_loop(folder: &Path) -> std::io::Result<Duration> {
    let names: Vec<&str> = exercises().iter().map(|it| it.name()).collect();
    for file in handout::files(&Rubric::default().only(&names), handout::Libraries::Copied) {
        let path = folder.join(file.path);
        fs::create_dir_all(path.parent().expect("it is in the folder"))?;
        fs::write(path, file.text)?;
    }
    let test = |student| {
        write_answers(&folder.join("src"), student)?;
        let mut cargo = Command::new("cargo");
        cargo
            .args(["test", "--no-fail-fast", "--target-dir", "target"])
            .current_dir(folder)
            .output()
    };
    assert!(test(PERIOD - 1)?.status.success(), "right answers pass");
    let start = Instant::now();
    for student in 0..LOOPED {
        test(student)?;
    }
    Ok(start.elapsed())
}
