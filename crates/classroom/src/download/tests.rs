use std::fs;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::*;

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn wanted() -> Wanted {
    let exercises = vec!["one_arg", "add_queen"];
    Wanted {
        known: exercises.clone(),
        graded: exercises.clone(),
        counted: exercises,
        stubs: vec!["STUB".to_owned()],
        tests: vec!["TEST".to_owned()],
    }
}

fn zip(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        match name.split_once(" -> ") {
            Some((name, target)) => zip
                .add_symlink(name, target, SimpleFileOptions::default())
                .unwrap(),
            None => {
                zip.start_file(name, SimpleFileOptions::default()).unwrap();
                zip.write_all(bytes).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

fn read_zip(files: Files) -> Result<Download, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.zip");
    fs::write(&path, zip(files)).unwrap();
    read(&path, &wanted())
}

/// What was taken from a submission, or why nothing was.
fn outcome(submission: &Submission) -> String {
    match &submission.answers {
        Ok(answers) => answers
            .iter()
            .map(|answer| answer.source.as_str())
            .collect::<Vec<_>>()
            .join("+"),
        Err(problem) => format!("{problem:?}"),
    }
}

/// Reads `files` as a zip and as a folder, and expects these ids with these answers.
#[track_caller]
fn check(system: System, files: Files, expected: &[(&str, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    for (name, bytes) in files {
        fs::create_dir_all(class.join(name).parent().unwrap()).unwrap();
        fs::write(class.join(name), bytes).unwrap();
    }
    for download in [read_zip(files).unwrap(), read(&class, &wanted()).unwrap()] {
        let found: Vec<_> = download
            .submissions
            .iter()
            .map(|it| (&*it.owner.id, outcome(it)))
            .collect();
        let expected: Vec<_> = expected
            .iter()
            .map(|&(id, outcome)| (id, outcome.to_owned()))
            .collect();
        assert_eq!((download.system, found), (system, expected));
    }
}

/// The submission of a student who zipped `files`, which must not touch a classmate's.
fn zipped(files: Files) -> Submission {
    handed_in("a.zip", &zip(files))
}

fn handed_in(name: &str, bytes: &[u8]) -> Submission {
    let mut download = read_zip(&[(name, bytes), ("b/one_arg.rs", b"B")]).unwrap();
    assert_eq!(outcome(&download.submissions[1]), "B");
    download.submissions.remove(0)
}

#[test]
fn canvas_takes_the_later_upload_of_a_file() {
    let files: Files = &[
        ("doe_1_99_one_arg.rs", b"old"),
        ("doe_LATE_1_100_one_arg-1.rs", b"new"),
        ("doe_1_98_add_queen.rs", b"list"),
        ("roe_2_50_hw.zip", &zip(&[("one_arg.rs", b"old")])),
        ("roe_2_51_hw-1.zip", &zip(&[("hw/src/one_arg.rs", b"new")])),
        ("poe_3_text.html", b"sorry"),
        ("by mail/one_arg.rs", b"mailed"),
    ];
    check(
        System::Canvas,
        files,
        &[
            ("1", "new+list"),
            ("2", "new"),
            ("3", ""),
            ("by mail", "mailed"),
        ],
    );
    let doe = &read_zip(files).unwrap().submissions[0];
    assert_eq!(
        (doe.late, doe.feedback_prefix.as_deref()),
        (true, Some("doe_LATE_1_100_"))
    );
}

#[test]
fn moodle_is_read_with_and_without_folders() {
    let files: Files = &[
        ("top/Jo Doe_1_assignsubmission_file/one_arg.rs", b"a"),
        (
            "top/Jo Doe_1_assignsubmission_onlinetext/onlinetext.html",
            b"hi",
        ),
        (
            "top/Zoë Roe_2_assignsubmission_file_/hw.zip",
            &zip(&[("one_arg.rs", b"b")]),
        ),
        ("top/Participant_3_assignsubmission_file_one_arg.rs", b"c"),
        ("__MACOSX/top/._x", b""),
    ];
    check(System::Moodle, files, &[("1", "a"), ("2", "b"), ("3", "c")]);
    let jo = &read_zip(files).unwrap().submissions[0];
    assert_eq!(
        jo.feedback_prefix.as_deref(),
        Some("Jo Doe_1_assignsubmission_file/")
    );
}

#[test]
fn blackboard_takes_the_latest_attempt_and_finds_the_username() {
    let files: Files = &[
        ("HW_1_s_01_attempt_2026-03-01-23-59-01_one_arg.rs", b"old"),
        ("HW_1_s_01_attempt_2026-03-01-23-59-01_add_queen.rs", b"old"),
        ("HW_1_s_01_attempt_2026-03-02-00-10-00_one_arg.rs", b"new"),
        ("HW_1_s_02_attempt_2026-03-01-10-00-00_one_arg.rs", b"b"),
        (
            "HW_1_s_02_attempt_2026-03-01-10-00-00.txt",
            b"Name: Jo Doe (s_02)\r\nAssignment: HW 1",
        ),
    ];
    check(System::Blackboard, files, &[("s_01", "new"), ("s_02", "b")]);
    let download = read_zip(files).unwrap();
    assert_eq!(
        download.submissions[0].notes,
        ["only an earlier attempt, which does not count, holds add_queen"]
    );
    assert_eq!(download.submissions[1].owner.name, "Jo Doe");
    // Without a receipt, the roster gets to choose.
    assert_eq!(
        read_zip(&files[..4]).unwrap().submissions[0].owner.keys,
        ["1_s_01", "s_01", "01"]
    );
}

#[test]
fn brightspace_takes_the_latest_attempt_that_it_can_tell() {
    let files: Files = &[
        ("1-9 - Jo Doe - Sep 24, 2024 926 PM/one_arg.rs", b"old"),
        ("1-9 - Jo Doe - Oct 1, 2024 1001 AM/one_arg.rs", b"new"),
        ("2-9 - Al Roe - 1 août 2024 926 - one_arg.rs", b"x"),
        ("2-9 - Al Roe - 2 août 2024 926 - one_arg.rs", b"y"),
        ("index.html", b""),
    ];
    let unclear = r#"Ambiguous("2-9 - Al Roe - 1 août 2024 926 - one_arg.rs and 2-9 - Al Roe - 2 août 2024 926 - one_arg.rs differ, and either could be one_arg")"#;
    check(
        System::Brightspace,
        files,
        &[("1-9", "new"), ("2-9", unclear)],
    );
    assert!(read_zip(files).unwrap().strays.is_empty());
}

#[test]
fn plain_folders_and_zips_are_found_under_any_wrapping() {
    let b = zip(&[("one_arg.rs", b"b")]);
    check(
        System::Plain,
        &[("x/y/a/src/one_arg.rs", b"a"), ("x/y/b.zip", &b)],
        &[("a", "a"), ("b", "b")],
    );
    check(
        System::Plain,
        &[("a/queens/src/one_arg.rs", b"a")],
        &[("a", "a")],
    );
    check(
        System::Plain,
        &[("class/a/one_arg.rs", b"a")],
        &[("a", "a")],
    );
    check(System::Plain, &[("b.zip", &b)], &[("b", "b")]);
    check(
        System::Plain,
        &[("a/target/debug/x", b""), ("b/essay.pdf", b"")],
        &[("a", ""), ("b", "")],
    );
    check(
        System::Canvas,
        &[("all.zip", &zip(&[("doe_1_2_one_arg.rs", b"a")]))],
        &[("1", "a")],
    );
}

#[test]
fn one_student_s_work_is_not_taken_for_a_class() {
    for files in [
        &[("src/one_arg.rs", &b"a"[..]), ("tests/one_arg.rs", b"t")][..],
        &[("one_arg.rs", b"a")],
    ] {
        assert!(
            read_zip(files)
                .err()
                .unwrap()
                .to_string()
                .contains("one student's work")
        );
    }
}

#[test]
fn files_as_students_save_them_read_like_clean_ones() {
    let utf16: Vec<u8> = "\u{feff}é\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let clean = "é\n".as_bytes();
    let forms: [Files; 9] = [
        &[("One_Arg (1).rs.txt", b"\xe9\r\n")],
        &[
            (r"hw\src\one_arg.rs", &utf16),
            (r"hw\tests\one_arg.rs", b"x"),
            (r"hw\src\", b""),
        ],
        &[
            ("one_arg.rs", b"\xef\xbb\xbf\xc3\xa9\r"),
            ("__MACOSX/._one_arg.rs", b"x"),
            ("._one_arg.rs", b"x"),
        ],
        &[(
            "in.zip",
            &zip(&[("deeper.ZIP", &zip(&[("one_arg.rs", clean)]))]),
        )],
        &[
            ("one_arg.rs", clean),
            ("target/one_arg.rs", b"x"),
            ("target/x -> /y", b""),
            (".git/one_arg.rs", b"x"),
        ],
        &[("one_arg.rs", clean), ("one_arg (1).rs", b"\xe9\r\n")],
        &[
            ("one_arg.rs", b"STUB"),
            ("one_arg-1.rs", b"TEST"),
            ("one_arg_mine.rs", clean),
        ],
        &[
            ("Cargo.toml", b""),
            ("src/one_arg.rs", clean),
            ("old/one_arg.rs", b"x"),
            ("build.rs", b"x"),
        ],
        &[
            ("q/exercises/src/one_arg.rs", clean),
            ("q/crates/one_arg/src/one_arg.rs", b"reference"),
        ],
    ];
    for files in forms {
        assert_eq!(outcome(&zipped(files)), "é\n", "{}", files[0].0);
    }
}

#[test]
fn work_that_may_be_under_another_name_is_pointed_out() {
    let not_graded = |name| format!("a.zip/{name} is no exercise's file, and was not graded");
    for name in ["add_qeen.rs", "main.rs", "add_queen.rs.pdf"] {
        let files: Files = &[("one_arg.rs", b"x"), ("build.rs", b""), (name, b"y")];
        assert_eq!(zipped(files).notes, [not_graded(name)]);
    }
    let stubs: Files = &[
        ("one_arg.rs", b"STUB"),
        ("add_queen.rs", b"// Other words.\r\n  STUB"),
        ("mine.rs", b"x"),
    ];
    let untouched = "every exercise file is an untouched stub".to_owned();
    assert_eq!(zipped(stubs).notes, [untouched, not_graded("mine.rs")]);
    assert!(zipped(&[("tests/one_arg.rs", b"x")]).notes[0].contains("no exercise file"));

    let whole: Files = &[
        ("one_arg.rs", b"x"),
        ("add_queen.rs", b"x"),
        ("main.rs", b""),
    ];
    assert!(zipped(whole).notes.is_empty());
}

#[test]
fn work_that_only_a_replaced_upload_holds_is_pointed_out() {
    let first = zip(&[("one_arg.rs", b"old"), ("add_queen.rs", b"list")]);
    let lost = ["only an earlier attempt, which does not count, holds add_queen"];
    for list in [&[][..], &[("add_queen.rs", &b"STUB"[..])]] {
        let second = zip(&[&[("one_arg.rs", &b"new"[..])], list].concat());
        let download = read_zip(&[("doe_1_8_hw.zip", &first), ("doe_1_9_hw-1.zip", &second)]);
        let doe = &download.unwrap().submissions[0];
        assert!(outcome(doe).starts_with("new"));
        assert_eq!(doe.notes, lost);
    }
}

#[test]
fn work_that_came_by_mail_never_hides_an_upload() {
    let files: Files = &[
        ("doe_1_2_one_arg.rs", b"a"),
        ("b/one_arg.rs", b"b"),
        ("c/one_arg.rs", b"c"),
    ];
    check(System::Canvas, files, &[("1", "a"), ("b", "b"), ("c", "c")]);
}

#[test]
fn a_second_copy_of_a_folder_is_the_same_student_s() {
    let files: Files = &[
        ("bob/one_arg.rs", b"x"),
        ("bob (1).zip", &zip(&[("one_arg.rs", b"y")])),
        ("team (1)/one_arg.rs", b"1"),
        ("team (2)/one_arg.rs", b"2"),
    ];
    let unclear =
        r#"Ambiguous("one_arg.rs and bob (1).zip/one_arg.rs differ, and either could be one_arg")"#;
    check(
        System::Plain,
        files,
        &[("bob", unclear), ("team (1)", "1"), ("team (2)", "2")],
    );
}

#[test]
fn a_tar_gz_is_read_like_a_zip() {
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(
        Vec::new(),
        flate2::Compression::fast(),
    ));
    for (name, bytes) in [
        ("./hw/target/big", &[0; 200_000][..]),
        ("./hw/src/one_arg.rs", b"a"),
    ] {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, bytes).unwrap();
    }
    assert_eq!(
        outcome(&handed_in(
            "a.tar.gz",
            &tar.into_inner().unwrap().finish().unwrap()
        )),
        "a"
    );
}

#[test]
fn two_files_that_could_be_meant_are_never_guessed_between() {
    let rivals: [Files; 3] = [
        &[("one_arg.rs", b"x"), ("one_arg (1).rs", b"y")],
        &[("v1/one_arg.rs", b"x"), ("v2/one_arg.rs", b"y")],
        &[
            ("Cargo.toml", b""),
            ("src/one_arg.rs", b"x"),
            ("2/Cargo.toml", b""),
            ("2/src/one_arg.rs", b"y"),
        ],
    ];
    for files in rivals {
        assert!(
            matches!(zipped(files).answers, Err(Problem::Ambiguous(_))),
            "{}",
            files[1].0
        );
    }
}

#[test]
fn a_name_that_stands_twice_in_the_download_costs_that_student_only() {
    let files: Files = &[
        ("a/one_arg.rs", b"x"),
        ("a/one_arg.r!", b"y"),
        ("b/one_arg.rs", b"B"),
        ("b/x.rs", b""),
        ("b/x.r!", b""),
    ];
    // The zip writer refuses a name twice, so the names are made equal afterwards.
    let mut bytes = zip(files);
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b".r!") {
            bytes[at + 2] = b's';
        }
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let outcomes: Vec<String> = read(file.path(), &wanted())
        .unwrap()
        .submissions
        .iter()
        .map(outcome)
        .collect();
    assert_eq!(
        outcomes,
        [r#"Ambiguous("the zip holds one_arg.rs twice")"#, "B"]
    );
}

#[test]
fn a_bad_archive_costs_that_submission_only() {
    let refused = |submission: Submission, why: &str| match submission.answers {
        Err(Problem::Unreadable(problem)) => assert!(problem.contains(why), "{problem}"),
        other => panic!("{why}: {other:?}"),
    };
    refused(
        zipped(&[("../one_arg.rs", b"x")]),
        "leads out of its archive",
    );
    refused(
        zipped(&[("one_arg.rs", b"x"), ("/x", b"x")]),
        "leads out of its archive",
    );
    refused(
        handed_in("a/target/../../x", b"x"),
        "leads out of its archive",
    );
    refused(
        zipped(&[("one_arg.rs -> ../b/one_arg.rs", b"")]),
        "is a link",
    );
    refused(
        zipped(&[("one_arg.rs", &[b' '; 300_000])]),
        "over the limit of 256 KiB",
    );
    refused(
        zipped(&[("one_arg.rs", b"{\\rtf1 fn")]),
        "is not plain text",
    );
    refused(
        handed_in("a.zip", &zip(&[("one_arg.rs", b"x")])[..40]),
        "can't be opened",
    );
    refused(handed_in("a.rar", b"Rar!"), "is not a zip");
    let nested = (0..5).fold(zip(&[]), |inner, _| zip(&[("a.zip", &inner)]));
    refused(handed_in("a.zip", &nested), "within 4 others");
    let names: Vec<String> = (0..201)
        .map(|number| format!("{number}/one_arg.rs"))
        .collect();
    refused(
        zipped(
            &names
                .iter()
                .map(|name| (&**name, &b"x"[..]))
                .collect::<Vec<_>>(),
        ),
        "over 200",
    );

    let mut header = tar::Header::new_gnu();
    header.set_path("huge").unwrap();
    header.set_size(1 << 30);
    header.set_cksum();
    refused(
        handed_in("a.tar", header.as_bytes()),
        "over the limit of 512 MiB",
    );
}

#[cfg(unix)]
#[test]
fn a_link_on_the_disk_is_never_followed() {
    let class = tempfile::tempdir().unwrap();
    let path = |name| class.path().join(name);
    for student in ["a", "b", "c"] {
        fs::create_dir(path(student)).unwrap();
    }
    fs::write(path("b/one_arg.rs"), "B").unwrap();
    for (link, target) in [
        ("a/one_arg.rs", "b/one_arg.rs"),
        ("b/README.md", "a"),
        ("c/src", "b"),
    ] {
        std::os::unix::fs::symlink(path(target), path(link)).unwrap();
    }
    let outcomes: Vec<String> = read(class.path(), &wanted())
        .unwrap()
        .submissions
        .iter()
        .map(outcome)
        .collect();
    assert!(
        outcomes[0].contains("is a link")
            && outcomes[1] == "B"
            && outcomes[2].contains("is a link"),
        "{outcomes:?}"
    );
}
