//! `queens count`

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use harness::{finish, queens};

/// What a count that succeeds prints.
fn count(arguments: &[&str]) -> String {
    let finished = finish(queens(&["count"]).args(arguments));
    assert_eq!(finished.code, Some(0), "{finished:?}");
    finished.stdout
}

#[test]
fn prints_the_number_alone() {
    assert_eq!(count(&["1"]), "1\n");
    assert_eq!(count(&["3"]), "0\n");
    assert_eq!(count(&["12"]), "14200\n");
    assert_eq!(count(&["12", "--distinct"]), "1787\n");
    assert_eq!(
        count(&["12", "--kernel", "scalar", "--threads", "1"]),
        "14200\n"
    );
    assert_eq!(count(&["12", "--threads", "1000000"]), "14200\n");
}

#[test]
fn shards_add_up() {
    let parts = ["1/3", "2/3", "3/3"].map(|shard| count(&["12", "--shard", shard]));
    let parts = parts.map(|part| part.trim().parse::<u64>().unwrap());
    assert!(parts.iter().all(|&part| part > 0));
    assert_eq!(parts.iter().sum::<u64>(), 14200);
}

#[test]
fn a_long_count_reports_the_time_left() {
    let mut command = queens(&["count", "27", "--threads", "1"]);
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();

    let line = line.unwrap().unwrap();
    assert!(
        line.starts_with("0.0% done, about ") && line.ends_with(" years left"),
        "{line}"
    );
}

#[test]
fn bad_input_is_refused_with_what_to_do() {
    let cases: &[(&[&str], &str)] = &[
        (&["0"], "from 1 to 32"),
        (&["33"], "from 1 to 32"),
        (&["-8"], "from 1 to 32"),
        (&["eight"], "from 1 to 32"),
        (&["8", "--threads", "0"], "1 or more"),
        (&["8", "--kernel", "neon"], "auto, scalar, avx2, avx512"),
        (&["8", "--shard", "0/4"], "I from 1 to K"),
        (&["8", "--shard", "5/4"], "I from 1 to K"),
        (&["27", "--shard", "1/4", "--distinct"], "one or the other"),
    ];
    for (arguments, advice) in cases {
        let finished = finish(queens(&["count"]).args(*arguments));
        assert_eq!(
            (finished.code, finished.stdout.as_str()),
            (Some(2), ""),
            "{arguments:?}"
        );
        assert!(finished.stderr.contains(advice), "{finished:?}");
    }
}
