//! A student's machine at its worst: each fault gives the right result or a clear error.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use harness::finish;
use harness::student::Student;

fn check_with_cache(student: &Student, cache: &Path) -> Command {
    let mut check = student.command(&["check", "one_arg"]);
    check.env("QUEENS_CACHE_DIR", cache).stdout(Stdio::null());
    check
}

fn only_entry(folder: &Path) -> PathBuf {
    let entries: Vec<_> = fs::read_dir(folder).unwrap().collect();
    assert_eq!(entries.len(), 1);
    entries[0].as_ref().unwrap().path()
}

#[test]
fn a_cache_may_be_shared_damaged_or_impossible() {
    let student = Student::start();
    student.solve(&["one_arg"]);
    let cache = student.scratch().join("la mémoire");
    let runs = [0; 3].map(|_| check_with_cache(&student, &cache).spawn().unwrap());
    assert_eq!(runs.map(|mut run| run.wait().unwrap().code()), [Some(0); 3]);

    // One byte, which is also all that tells another toolchain's library from ours.
    let library = only_entry(&cache).join("libboard.rlib");
    let mut bytes = fs::read(&library).unwrap();
    bytes[200] ^= 1;
    fs::write(&library, &bytes).unwrap();
    assert_eq!(
        finish(&mut check_with_cache(&student, &cache)).code,
        Some(0)
    );
    assert!(fs::read(&library).unwrap() != bytes);

    let under_a_file = student.root.join("README.md/cache");
    assert_eq!(
        finish(&mut check_with_cache(&student, &under_a_file)).code,
        Some(0)
    );
}

#[test]
fn a_missing_compiler_or_scratch_folder_is_an_error_and_not_a_zero() {
    let student = Student::start();
    student.solve(&["one_arg"]);
    let error_with = |variables: &[&str]| {
        let mut check = student.command(&["check"]);
        check.envs(
            variables
                .iter()
                .map(|it| (it, student.scratch().join("nothing"))),
        );
        let finished = finish(&mut check);
        assert_eq!((finished.code, finished.stdout.as_str()), (Some(2), ""));
        finished.stderr
    };
    assert!(error_with(&["RUSTC"]).contains("https://rustup.rs"));
    assert!(error_with(&["TMPDIR", "TMP"]).contains("set TMPDIR"));
}

#[test]
fn an_oversized_answer_is_refused() {
    let student = Student::start();
    student.write("one_arg", " ".repeat(2 << 20));
    let finished = student.run(&["check"]);
    assert_eq!(finished.code, Some(2));
    assert!(
        finished.stderr.contains("over 1 MiB"),
        "{}",
        finished.stderr
    );
}

#[cfg(target_os = "linux")]
mod linux {
    use std::thread::sleep;
    use std::time::Duration;

    use super::*;

    /// The processes that work in or under `folder`.
    fn processes_in(folder: &Path) -> usize {
        let processes = fs::read_dir("/proc").unwrap().flatten();
        let folders = processes.filter_map(|it| fs::read_link(it.path().join("cwd")).ok());
        folders.filter(|it| it.starts_with(folder)).count()
    }

    fn wait_until(what: &str, condition: impl Fn() -> bool) {
        let came_true = (0..6000).any(|_| {
            sleep(Duration::from_millis(10));
            condition()
        });
        assert!(came_true, "{what}");
    }

    #[test]
    fn no_process_outlives_a_check_however_it_ends() {
        let student = Student::start();
        let scratch = student.scratch().join("tmp");
        fs::create_dir(&scratch).unwrap();
        let running = student.scratch().join("running");
        let answer = |then: &str| {
            format!(
                "pub fn solve(_: &mut board::Board) {{
                    std::process::Command::new(\"sleep\").arg(\"100\").spawn().unwrap();
                    std::fs::write({running:?}, \"\").unwrap();
                    {then}
                }}"
            )
        };
        let start = || {
            let mut check = student.command(&["check", "one_arg"]);
            check
                .env("TMPDIR", &scratch)
                .stdout(Stdio::null())
                .spawn()
                .unwrap()
        };

        student.write("one_arg", answer(""));
        assert_eq!(start().wait().unwrap().code(), Some(1));
        wait_until("the sleepers end", || processes_in(&scratch) == 0);

        // Killing it outright is harsher than Ctrl-C, and takes the same path.
        fs::remove_file(&running).unwrap();
        student.write("one_arg", answer("loop {}"));
        let mut check = start();
        wait_until("the answer runs", || {
            running.exists() && processes_in(&scratch) > 1
        });
        check.kill().unwrap();
        check.wait().unwrap();
        wait_until("the answer ends", || processes_in(&scratch) == 0);
    }

    #[test]
    fn a_full_disk_loses_nothing_and_is_not_the_students_fault() {
        let student = Student::start();
        student.solve(&["one_arg"]);
        assert_eq!(student.run(&["check", "one_arg"]).code, Some(0));
        let answer = student.read("src/one_arg.rs");
        // A limit on the size of files fails writes just as a full disk does.
        let with_room_for = |blocks: &str, arguments: &[&str]| {
            let queens = student.command(arguments);
            let mut shell = Command::new("sh");
            shell.args(["-c", "trap '' XFSZ; ulimit -f \"$0\"; exec \"$@\"", blocks]);
            shell
                .arg(queens.get_program())
                .args(arguments)
                .current_dir(&student.root);
            shell.envs(
                queens
                    .get_envs()
                    .filter_map(|(name, value)| Some((name, value?))),
            );
            let finished = finish(&mut shell);
            assert_eq!(finished.code, Some(2), "{}", finished.stdout);
            assert!(finished.stderr.contains("room"), "{}", finished.stderr);
        };
        with_room_for("0", &["check"]);
        with_room_for("64", &["check"]);
        with_room_for("0", &["reset", "one_arg"]);
        with_room_for("0", &["pack"]);
        with_room_for("8", &["init", "again"]);
        assert_eq!(student.read("src/one_arg.rs"), answer);
        assert_eq!(student.run(&["init", "again"]).code, Some(0));
    }
}
