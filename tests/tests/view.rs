//! `queens view`. What the page does in a browser is tested in `tests/browser`.

use std::fs;
use std::path::Path;

use harness::{Finished, corpus, finish, queens};
use serde_json::Value;

fn run(folder: &Path, arguments: &str) -> Finished {
    finish(queens(&Vec::from_iter(arguments.split(' '))).current_dir(folder))
}

/// The page that `queens view` writes, and the data in it.
fn view(folder: &Path, arguments: &str) -> (String, Value) {
    let run = run(folder, &format!("view {arguments} --out page.html"));
    assert_eq!((run.code, run.stdout.as_str()), (Some(0), ""), "{run:?}");
    let page = fs::read_to_string(folder.join("page.html")).unwrap();
    let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
    let data = serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap();
    (page, data)
}

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

/// A handout that holds one answer from the corpus.
fn handout_with(exercise: &str, name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(folder.path(), "init .").code, Some(0));
    let mut answers = corpus::answers().into_iter();
    let answer = answers.find(|it| it.exercise == exercise && it.name == name);
    let path = folder.path().join(format!("src/{exercise}.rs"));
    fs::write(path, answer.unwrap().source).unwrap();
    folder
}

#[test]
fn a_page_holds_the_known_work_of_each_variant() {
    let folder = tempfile::tempdir().unwrap();
    let (_, data) = view(
        folder.path(),
        "6 --variant one_arg --variant two_arg --variant is_valid",
    );
    assert_eq!(length(&data["runs"]), 3);
    for run in data["runs"].as_array().unwrap() {
        assert_eq!(length(&run["timeline"]["steps"]), 894 + 2 * 152 + 4);
        assert_eq!(length(&run["timeline"]["nodes"]), 152);
        assert_eq!(length(&run["gallery"]["boards"]), 4);
    }
}

#[test]
fn every_variant_is_shown_or_says_why_not() {
    let folder = tempfile::tempdir().unwrap();
    for variant in course::VARIANTS {
        let arguments = format!("5 --variant {}", variant.name);
        if let Some(reason) = variant.why_no_steps() {
            let run = run(folder.path(), &format!("view {arguments} --out page.html"));
            assert!(
                run.code == Some(2) && run.stderr.contains(reason),
                "{run:?}"
            );
        } else {
            let (page, data) = view(folder.path(), &arguments);
            assert!(length(&data["runs"][0]["gallery"]["boards"]) > 0);
            assert!(!page.contains("pub fn"), "{} is given away", variant.name);
        }
    }
}

#[test]
fn only_a_page_of_ours_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    view(folder.path(), "4");
    assert_eq!(view(folder.path(), "5").1["size"], 5);

    let path = folder.path().join("notes.html");
    fs::write(&path, "<!doctype html>\nMy notes").unwrap();
    for (out, expected) in [("notes.html", "left alone"), (".", "is a folder")] {
        let run = run(folder.path(), &format!("view 4 --out {out}"));
        assert!(
            run.code == Some(2) && run.stderr.contains(expected),
            "{run:?}"
        );
    }
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        "<!doctype html>\nMy notes"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn without_out_the_browser_is_given_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = queens(&["view", "4"]);
    command.env("TMPDIR", folder.path());
    let run = finish(command.env("BROWSER", "no-such-browser"));
    assert!(run.stderr.contains("open that file yourself"), "{run:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(finish(command.env("BROWSER", "true")).code, Some(0));
}

#[test]
fn the_right_run_starts_from_the_same_list_as_the_student_s() {
    let folder = handout_with("add_queen_from", "wrong_resume_column_ignored");
    let (_, data) = view(folder.path(), "--exercise add_queen_from");
    let [mine, right] = [0, 1].map(|index| &data["runs"][index]);
    assert_eq!(mine["about"], right["about"]);
    let first_col = |run: &Value| run["timeline"]["moves"][0]["square"][1].as_u64().unwrap();
    assert!(first_col(mine) < first_col(right));
    assert!(data["diagnosis"]["step"].is_u64());

    let (_, data) = view(folder.path(), "7 --exercise add_queen_from");
    assert!(data["diagnosis"]["title"].is_string() && data["diagnosis"]["step"].is_null());
}

#[test]
fn an_answer_that_cannot_be_shown_says_why() {
    let folder = handout_with("one_arg", "wrong_missing_semicolon");
    for (arguments, expected) in [
        ("--exercise one_arg", "must compile"),
        ("--exercise two_arg", "not started"),
        ("--exercise is_valid", "not a search"),
        ("65 --exercise one_arg", "too large"),
    ] {
        let run = run(folder.path(), &format!("view {arguments} --out page.html"));
        assert!(
            run.code == Some(2) && run.stderr.contains(expected),
            "{run:?}"
        );
    }
    assert!(!folder.path().join("page.html").exists());
}
