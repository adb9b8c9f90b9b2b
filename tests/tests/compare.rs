//! `queens compare`

use course::VARIANTS;
use harness::{Finished, finish, queens};
use insta::assert_snapshot;
use serde_json::{Value, json};

fn run(arguments: &str) -> Finished {
    finish(&mut queens(&Vec::from_iter(arguments.split(' '))))
}

/// `table` without what depends on the clock.
fn untimed(table: &str) -> String {
    let lines = table
        .lines()
        .filter(|line| !line.starts_with("The fastest"));
    let cut = lines.map(
        |line| match line.strip_suffix(" ms").or(line.strip_suffix(" time")) {
            Some(rest) => rest
                .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
                .trim_end(),
            None => line,
        },
    );
    Vec::from_iter(cut).join("\n")
}

#[test]
fn the_table() {
    assert_snapshot!(untimed(&run("compare").stdout));
}

#[test]
fn json_holds_the_known_work() {
    let table: Value = serde_json::from_str(&run("compare 6 --format json").stdout).unwrap();
    assert_eq!([&table["version"], &table["size"]], [1, 6]);
    assert_eq!(table["agree"], true);
    let rows = table["variants"].as_array().unwrap();
    assert_eq!(rows.len(), VARIANTS.len());
    assert!(rows.iter().all(|row| row["seconds"].is_f64()));
    let figures = |row: &Value| {
        json!(["name", "solutions", "checks", "placements", "removals"].map(|key| &row[key]))
    };
    assert_eq!(figures(&rows[0]), json!(["one_arg", 4, 894, 152, 152]));
    assert_eq!(figures(&rows[1]), json!(["two_arg", 4, 894, 152, 152]));
    assert_eq!(figures(&rows[2]), json!(["add_queen", 1, 171, 31, 25]));
    assert_eq!(figures(&rows[3]), json!(["is_valid", 4, 894, 152, 152]));
    assert_eq!(rows[0]["max_depth"], 7);
}

#[test]
fn what_would_not_end_is_left_blank() {
    let compared = run("compare 19 --format json");
    assert!(compared.stderr.contains("not run"), "{}", compared.stderr);
    let table: Value = serde_json::from_str(&compared.stdout).unwrap();
    assert_eq!(table["variants"][0]["solutions"], Value::Null);
    assert_eq!(table["variants"][2]["solutions"], 1);
}

#[test]
fn pseudocode_in_two_columns() {
    assert_snapshot!(run("compare --source one_arg two_arg").stdout);
}

#[test]
fn real_code_needs_spoilers() {
    for variant in VARIANTS {
        let arguments = format!("compare --source {0} {0}", variant.name);
        let pseudocode = run(&arguments).stdout;
        assert!(pseudocode.lines().count() > 5, "{pseudocode}");
        assert!(!pseudocode.contains([';', '{']), "{pseudocode}");
        assert!(run(&(arguments + " --spoilers")).stdout.contains("pub fn "));
    }
}

#[test]
fn steps_that_differ_only_in_depth() {
    assert_snapshot!(run("compare 3 --steps one_arg two_arg").stdout);
}

#[test]
fn steps_that_part() {
    assert_snapshot!(run("compare 4 --steps add_queen is_valid").stdout);
    let swapped = run("compare 4 --steps one_arg is_valid").stdout;
    assert!(swapped.ends_with("step 3, but make the same moves with rows and columns swapped.\n"));
}

#[test]
fn steps_of_a_large_board_are_compared_only_so_far() {
    let compared = run("compare 30 --steps one_arg two_arg").stdout;
    assert!(compared.contains("the first 200,000 steps are the same"));
    assert!(compared.lines().count() < 110);
}
